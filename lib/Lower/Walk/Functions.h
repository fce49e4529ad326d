// Function definitions: parameters, result and body.

#ifndef OBJCREWRITE_LOWER_WALK_FUNCTIONS_H
#define OBJCREWRITE_LOWER_WALK_FUNCTIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Rope lowerCurrentBody(Lowering &L, ArrayRef<const ParmVarDecl *> Parameters,
                      Rope First, Rope Then);
void lowerFunction(Lowering &L, const FunctionDecl *D, TokenRange Range,
                   Edits &Out);
void lowerPrototype(Lowering &L, const FunctionDecl *D, TokenRange Range,
                    Edits &Out);
void lowerParameter(Lowering &L, const ParmVarDecl *D, Edits &Out);
/// Gives the body, and adds edits for what else depends on it.
Rope lowerFunctionBody(Lowering &L, const FunctionDecl *D, Edits &Out);

} // namespace objcrw

#endif
