// Where the processor's calling convention puts a result.

#ifndef OBJCREWRITE_LOWER_QUERY_RESULTPLACE_H
#define OBJCREWRITE_LOWER_QUERY_RESULTPLACE_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// Where a result comes back, which decides the form of `objc_msgSend`.
enum class ResultPlace : uint8_t {
  /// The messenger zeroes these for nil.
  Registers,
  X87,
  X87Pair,
  /// Memory whose address comes before the receiver.
  HiddenArgument,
  /// Perhaps memory, whose address has a register of its own.
  Memory,
};

ResultPlace placeOfResult(const ASTContext &AST, QualType Result);

} // namespace objcrw

#endif
