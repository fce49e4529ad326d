// Objective-C's own expressions, and its `for…in` loop.

#ifndef OBJCREWRITE_LOWER_OBJC_OBJC_H
#define OBJCREWRITE_LOWER_OBJC_OBJC_H

#include "../Lowering.h"

namespace objcrw {

// Messages.cpp

Value lowerMessage(Lowering &L, const ObjCMessageExpr *E);
/// A send with no arguments, of a method that returns an object.
Rope sendTo(Lowering &L, Rope Receiver, StringRef UnarySelector);
/// Whether a send is written in `S`: in brackets, as a property or as a
/// subscript. The bodies of blocks and lambdas do not count.
bool containsMessage(const Stmt *S);

// Properties.cpp

/// Dot syntax and subscripts, with any assignment to them.
Value lowerPseudoObject(Lowering &L, const PseudoObjectExpr *E);

// References.cpp

/// `SEL_name` and `CLASS_Name`: variables that the loader resolves. Each offers
/// its declaration.
std::string selectorReference(Lowering &L, Selector Name);
std::string classReference(Lowering &L, const ObjCInterfaceDecl *Class,
                           bool IsMeta = false);

Value lowerSelector(Lowering &L, const ObjCSelectorExpr *E);
Value lowerProtocolExpression(Lowering &L, const ObjCProtocolExpr *E);

// Literals.cpp

Value lowerEncode(Lowering &L, const ObjCEncodeExpr *E);
Value lowerAvailabilityCheck(Lowering &L, const ObjCAvailabilityCheckExpr *E);
Value lowerBoolLiteral(Lowering &L, const ObjCBoolLiteralExpr *E);
/// The variable that is the constant string of these bytes.
std::string stringObject(Lowering &L, StringRef Bytes);
Value lowerStringLiteral(Lowering &L, const ObjCStringLiteral *E);
/// What `CFSTR("…")` expands to.
Value lowerStringBuiltin(Lowering &L, const CallExpr *E);
Value lowerBoxed(Lowering &L, const ObjCBoxedExpr *E);
Value lowerArrayLiteral(Lowering &L, const ObjCArrayLiteral *E);
Value lowerDictionaryLiteral(Lowering &L, const ObjCDictionaryLiteral *E);

// ForIn.cpp

Rope lowerForIn(Lowering &L, const ObjCForCollectionStmt *S);

} // namespace objcrw

#endif
