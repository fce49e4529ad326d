// The constant strings and the protocols that the file has asked for so far.

#ifndef OBJCREWRITE_LOWER_SYMBOLS_SYMBOLTABLE_H
#define OBJCREWRITE_LOWER_SYMBOLS_SYMBOLTABLE_H

#include "Lower/Query/ClangAST.h"
#include "llvm/ADT/SetVector.h"

namespace objcrw {

struct SymbolTable {
  /// The variable for each string's bytes.
  llvm::StringMap<std::string> ConstantStrings;
  /// Protocols whose records the file needs.
  llvm::SetVector<const ObjCProtocolDecl *> Protocols;
};

} // namespace objcrw

#endif
