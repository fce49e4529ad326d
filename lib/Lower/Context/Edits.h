// A node's own tokens, with new text for some of its parts.

#ifndef OBJCREWRITE_LOWER_CONTEXT_EDITS_H
#define OBJCREWRITE_LOWER_CONTEXT_EDITS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// `E` with its children lowered and nothing else changed.
Value lowerChildren(Lowering &L, const Expr *E);
Value withEdits(Lowering &L, const Expr *E, Edits Changes);
/// Gives `V` the text of `E` if it has none.
Value withText(Lowering &L, const Expr *E, Value V);
/// Adds an edit for `E` if it changes. Its place takes what binds as tightly as
/// `Room`, or as `E` did. `Converts` is as for `converting`.
void addEdit(Lowering &L, const Expr *E, Edits &Out,
             Precedence Room = Precedence::Assignment, bool Converts = false);
/// `splice`, but empty if there are no edits, and with repeats left out.
Rope applyEdits(Lowering &L, TokenRange Range, Edits Changes);

} // namespace objcrw

#endif
