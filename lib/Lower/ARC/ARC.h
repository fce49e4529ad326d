// Ownership. Variables, fields and ivars are `objc::Strong`, `objc::Weak` or
// `objc::Autoreleasing`; Clang's implicit ARC casts say the rest.

#ifndef OBJCREWRITE_LOWER_ARC_ARC_H
#define OBJCREWRITE_LOWER_ARC_ARC_H

#include "../Lowering.h"

namespace objcrw {

// Variables.cpp

/// Whether the variable is declared as a plain pointer, and made an owner only
/// where it is used as one. Parameters are, for the calling convention; so are
/// statics, which have constant initialisers and are not released at exit. The
/// current function's `Copies` are not.
bool isStoredRaw(Lowering &L, const VarDecl *D);
/// Makes `V`, a use of the variable, an lvalue of the owner's type.
Value asOwner(Lowering &L, const Expr *Use, const VarDecl *D, Value V);
/// If `Place` is such a variable or an element of one, spares it `asOwner`.
bool keepRaw(Lowering &L, const Expr *Place);
/// Lines that own the parameters until the function ends, and that make
/// -dealloc end with the superclass's.
Rope ownParameters(Lowering &L, ArrayRef<const VarDecl *> Parameters);
/// A debugger cannot use an owner as a pointer, so with `-g` the strong
/// variables that `S` declares are stored raw too, each with a guard after it.
void keepLocalsRaw(Lowering &L, const Stmt *S);
Rope guardRawLocal(Lowering &L, const VarDecl *D);
void lowerStaticInitializer(Lowering &L, const VarDecl *D, Edits &Out);

// Values.cpp

Value lowerLoad(Lowering &L, const ImplicitCastExpr *E);
/// The value in `V`, the lowered `Place`, which is declared as a `T`.
Value readOwner(Lowering &L, const Expr *Place, QualType T, Value V);
Value lowerOwnerAssignment(Lowering &L, const BinaryOperator *E);
/// Whether `E` takes over the reference that a call gave.
bool isClaim(const Expr *E);
/// Whether `E` is nil, or an object that never dies.
bool needsNoReference(Lowering &L, const Expr *E);
/// `E` as a plain pointer that carries a reference.
Value lowerRetained(Lowering &L, const Expr *E);
/// One of Clang's ARC casts; with `To`, the result has that type.
Value lowerOwnershipCast(Lowering &L, const CastExpr *E, QualType To);

/// Fills `L.RetainedProperties` from the operands of `S`.
void noteRetainedOperands(Lowering &L, const Stmt *S);

// Returns.cpp

bool returnsOwnedObject(Lowering &L, const ReturnStmt *S);
/// The object itself, before it is retained for the caller.
Value lowerReturnedObject(Lowering &L, const ReturnStmt *S);
/// What the function returns for that object. Any other result stays as it is.
Value handBack(Lowering &L, const ReturnStmt *S, Value Result);
/// Both in their shortest form, where nothing has to come between them.
Value lowerOwnedResult(Lowering &L, const ReturnStmt *S);
Rope declareResultGuard(Lowering &L);

// Writeback.cpp

Value lowerWriteback(Lowering &L, const ObjCIndirectCopyRestoreExpr *E);

/// Declares the writebacks of one call's arguments, unless the claim of its
/// result has.
class WritebackScope {
public:
  WritebackScope(Lowering &L, const Expr *Call);

  /// The call, or `Whole` that ends with it, and then the writebacks.
  Value finish(Value Lowered, const Expr *Whole = nullptr);

private:
  Lowering &L;
  const Expr *Call;
  SmallVector<const Expr *, 1> Arguments;
};

// Structs.cpp

/// Whether the variable is a static C struct with owners, which must not be
/// destroyed at exit.
bool isKeptAtExit(const VarDecl *D);
/// The initialiser for such a struct, from its own `= …`, if any.
Rope initializeKeptAtExit(const VarDecl *D, TokenRange Tail, Edits Changes);
/// Keeps such a struct's initialiser constant where it gives strings to owners.
void bindConstantFields(Lowering &L, QualType T, const Expr *Init);
/// Whether a parameter of this type is a struct that its function empties.
bool isReleasedByCallee(QualType T);

/// g++ allows no owner in an anonymous struct, so such a member gets this name.
/// Empty for any other field.
std::string anonymousMemberName(const FieldDecl *Field);
void nameAnonymousMember(Lowering &L, const RecordDecl *D);
std::optional<Value> lowerAnonymousMember(Lowering &L, const MemberExpr *E);

} // namespace objcrw

#endif
