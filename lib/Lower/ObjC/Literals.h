// Objective-C's literals and constants.
//
//   @"Ada"   ->   (NSString *)&STR_Ada
//   @3       ->   [NSNumber numberWithInt:3]
//   @[a, b]  ->   [NSArray arrayWithObjects:objc::Objects<2>{a, b} count:2]

#ifndef OBJCREWRITE_LOWER_OBJC_LITERALS_H
#define OBJCREWRITE_LOWER_OBJC_LITERALS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerSelector(Lowering &L, const ObjCSelectorExpr *E);
Value lowerProtocolExpression(Lowering &L, const ObjCProtocolExpr *E);

Value lowerEncode(Lowering &L, const ObjCEncodeExpr *E);
Value lowerAvailabilityCheck(Lowering &L, const ObjCAvailabilityCheckExpr *E);
Value lowerBoolLiteral(Lowering &L, const ObjCBoolLiteralExpr *E);
Value lowerStringLiteral(Lowering &L, const ObjCStringLiteral *E);
/// What `CFSTR("…")` expands to.
Value lowerStringBuiltin(Lowering &L, const CallExpr *E);
Value lowerBoxed(Lowering &L, const ObjCBoxedExpr *E);
Value lowerArrayLiteral(Lowering &L, const ObjCArrayLiteral *E);
Value lowerDictionaryLiteral(Lowering &L, const ObjCDictionaryLiteral *E);

} // namespace objcrw

#endif
