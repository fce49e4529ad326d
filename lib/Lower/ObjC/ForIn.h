// Fast enumeration.
//
//   for (NSString *s in a)
//     ->  for (NSString *s : objc::fast_enumeration<NSString *>(a, SEL_count…))

#ifndef OBJCREWRITE_LOWER_OBJC_FORIN_H
#define OBJCREWRITE_LOWER_OBJC_FORIN_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Rope lowerForIn(Lowering &L, const ObjCForCollectionStmt *S);

} // namespace objcrw

#endif
