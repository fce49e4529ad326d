// A statement with several sends gives each nested one a line, and a name.
//
//   [[a b] c];   ->   B *tmp_b = objc_msgSend(a, SEL_b);
//                     objc_msgSend(tmp_b, SEL_c);

#ifndef OBJCREWRITE_LOWER_WALK_NESTEDSENDS_H
#define OBJCREWRITE_LOWER_WALK_NESTEDSENDS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// What stands around a statement, and so where it can declare variables.
enum class Setting : uint8_t {
  /// In a block, with more to follow.
  Among,
  /// The same, where a jump may pass it.
  Passable,
  /// At the end of a block.
  Last,
  /// The body of a loop or the like, which has no braces yet.
  Body,
  /// Where nothing may come before it.
  Bare,
};

struct SplitStatement {
  /// Whole lines that run first, in Clang's order.
  Rope Steps;
  /// The statement, as `Walker::lowerStatement` gives it.
  Rope Text;
  /// What ends the steps' objects after a declaration.
  Rope Releases;
  /// Whether the steps have to end with the statement.
  bool NeedsScope = false;
};

/// Under ARC, each object still lives to the end of its full expression. A send
/// that may not run, or may run again, stays where it is.
SplitStatement lowerInSteps(Lowering &L, const Stmt *S, Setting Where);

} // namespace objcrw

#endif
