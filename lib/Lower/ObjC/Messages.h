// Message expressions.
//
//   [p setAge:3]  ->  ((void (*)(id, SEL, int))objc_msgSend)(p, SEL_setAge_, 3)
//   [Person alloc]  ->  (Person *)objc_alloc(CLASS_Person)

#ifndef OBJCREWRITE_LOWER_OBJC_MESSAGES_H
#define OBJCREWRITE_LOWER_OBJC_MESSAGES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerMessage(Lowering &L, const ObjCMessageExpr *E);

} // namespace objcrw

#endif
