// Message expressions.
//
//   [p setAge:3]  ->  ((void (*)(id, SEL, int))objc_msgSend)(p, SEL_setAge_, 3)
//   [Person alloc]  ->  (Person *)objc_alloc(CLASS_Person)

#ifndef OBJCREWRITE_LOWER_OBJC_MESSAGES_H
#define OBJCREWRITE_LOWER_OBJC_MESSAGES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerMessage(Lowering &L, const ObjCMessageExpr *E);

/// The method that `self` belongs to here.
const ObjCMethodDecl *enclosingMethod(Lowering &L);
/// The call whose own reference an initialiser takes over as its receiver.
const Expr *consumedReceiver(Lowering &L, const ObjCMessageExpr *E);

} // namespace objcrw

#endif
