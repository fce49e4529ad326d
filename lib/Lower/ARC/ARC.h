// Ownership. Variables, fields and ivars are `objc::Strong`, `objc::Weak` or
// `objc::Autoreleasing`; Clang's implicit ARC casts say the rest.

#ifndef OBJCREWRITE_LIB_LOWER_ARC_ARC_H
#define OBJCREWRITE_LIB_LOWER_ARC_ARC_H

#include "../Lowering.h"

namespace objcrw {

// Variables.cpp

/// Whether the variable is declared as a plain pointer, and made an owner only
/// where it is used as one. Parameters are, for the calling convention; so are
/// statics, which have constant initialisers and are not released at exit.
bool isStoredRaw(Lowering &L, const VarDecl *D);
/// Makes `V`, a use of the variable, an lvalue of the owner's type.
Value asOwner(Lowering &L, const DeclRefExpr *E, Value V);
/// Lines that retain the parameters until the function ends.
Rope ownParameters(Lowering &L, ArrayRef<const VarDecl *> Parameters);
void lowerStaticInitializer(Lowering &L, const VarDecl *D, Edits &Out);
/// Whether the variable is a static C struct with owners, which must not be
/// destroyed at exit.
bool isKeptAtExit(const VarDecl *D);
/// The initialiser for such a struct, from its own lowered `= …`, if any.
Rope initializeKeptAtExit(Lowering &L, const VarDecl *D, TokenRange Tail,
                          Edits Changes);

// Values.cpp

Value lowerLoad(Lowering &L, const ImplicitCastExpr *E);
Value lowerOwnerAssignment(Lowering &L, const BinaryOperator *E);
/// Whether `E` takes over the reference that a call gave.
bool isClaim(const Expr *E);
/// One of Clang's ARC casts; with `To`, the result has that type.
Value lowerOwnershipCast(Lowering &L, const CastExpr *E, QualType To);

// Returns.cpp

bool returnsOwnedObject(Lowering &L, const ReturnStmt *S);
/// The object itself, before it is retained for the caller.
Value lowerReturnedObject(Lowering &L, const ReturnStmt *S);
/// What the function returns for that object. Any other result stays as it is.
Value handBack(Lowering &L, const ReturnStmt *S, Value Result);
Rope declareResultGuard(Lowering &L);

// Writeback.cpp

Value lowerWriteback(Lowering &L, const ObjCIndirectCopyRestoreExpr *E);

/// Collects the writebacks of one call's arguments.
class WritebackScope {
public:
  WritebackScope(Lowering &L, const Expr *Call)
      : L(L), Call(Call), IsClaimed(L.ClaimedCall == Call),
        Outer(std::exchange(L.Writebacks, {})) {}

  /// The call and then the writebacks, unless its result is about to be
  /// claimed: then they are left for the claim.
  Value finish(Value Lowered);

private:
  Lowering &L;
  const Expr *Call;
  bool IsClaimed;
  SmallVector<std::string> Outer;
};

// Structs.cpp

/// g++ allows no owner in an anonymous struct, so such a member gets a name.
void nameAnonymousMember(Lowering &L, const RecordDecl *D, Edits &Out);
std::optional<Value> lowerAnonymousMember(Lowering &L, const MemberExpr *E);

} // namespace objcrw

#endif
