// Variables that own their objects but are declared as plain pointers.
//
//   void f(id x) { x = y; }
//     ->  void f(id x) { objc::Retained retained(x); objc::strong(x) = y; }

#ifndef OBJCREWRITE_LOWER_ARC_RAWVARIABLES_H
#define OBJCREWRITE_LOWER_ARC_RAWVARIABLES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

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
bool isRawLocal(Lowering &L, const VarDecl *D);
Rope guardRawLocal(Lowering &L, const VarDecl *D);
void lowerStaticInitializer(Lowering &L, const VarDecl *D, Edits &Out);

} // namespace objcrw

#endif
