// `__block` variables, and the names that a block's body uses for what it has
// captured.
//
//   __block int n = 1; n++;
//
//   struct __Block_byref_n_0 { …; __Block_byref_n_0 *__forwarding; …; int n; };
//   __Block_byref_n_0 n = {nullptr, &n, 0, sizeof n, 1};
//   n.__forwarding->n++;

#ifndef OBJCREWRITE_LOWER_BLOCKS_CAPTUREDVARIABLES_H
#define OBJCREWRITE_LOWER_BLOCKS_CAPTUREDVARIABLES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

std::string byRefStruct(Lowering &L, const VarDecl *D);
/// A `__block` variable's struct and declaration. `Hoisted` is what its
/// initialiser needs first, and `Init` that initialiser as a value.
Rope declareByRef(Lowering &L, const VarDecl *D, Rope Hoisted, Rope Init);

/// A variable's name, followed to where the variable lives.
Value lowerVariableUse(Lowering &L, const DeclRefExpr *E);
Value lowerThis(Lowering &L, const CXXThisExpr *E);
/// A member that is named without `this`, inside a block.
std::optional<Value> lowerImplicitMember(Lowering &L, const MemberExpr *E);
/// Edits that turn `b(` into `b->FuncPtr(b, `.
void callThroughFuncPtr(Lowering &L, const CallExpr *E, const Value &Block,
                        Edits &Out);

} // namespace objcrw

#endif
