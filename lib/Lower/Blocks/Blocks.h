// Blocks, by the Blocks ABI.

#ifndef OBJCREWRITE_LOWER_BLOCKS_BLOCKS_H
#define OBJCREWRITE_LOWER_BLOCKS_BLOCKS_H

#include "../Lowering.h"

namespace objcrw {

// Literals.cpp

Value lowerBlock(Lowering &L, const BlockExpr *E);

// Variables.cpp

inline bool isByRef(const VarDecl *D) { return D->hasAttr<BlocksAttr>(); }
std::string byRefStruct(Lowering &L, const VarDecl *D);
/// A `__block` variable's struct and declaration. `Hoisted` is what its
/// initialiser needs first, and `Init` that initialiser as a value.
Rope declareByRef(Lowering &L, const VarDecl *D, Rope Hoisted, Rope Init);
/// Whether the lvalue is part of a `__block` variable, which moves when a block
/// is copied.
bool isInByRef(const Expr *Place);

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
