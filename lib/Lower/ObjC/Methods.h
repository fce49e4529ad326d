// A method is a function whose first parameters are the receiver and, unless
// the method is direct, the selector.
//
//   - (int)add:(int)n {…}
//     ->   static int _I_C_add_(C *self, SEL _cmd, int n) {…}

#ifndef OBJCREWRITE_LOWER_OBJC_METHODS_H
#define OBJCREWRITE_LOWER_OBJC_METHODS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// `-[Person(Category) run]`. A direct method has no category in its name.
std::string bracketedName(const ObjCMethodDecl *Method);
/// `_I_Person_name`. For a direct method, any of its declarations will do.
std::string methodFunction(Lowering &L, const ObjCMethodDecl *Method);
/// A direct method's prototype, with its link name.
Rope declareDirectMethod(Lowering &L, const ObjCMethodDecl *Method);
/// The definition, from the `-` or `+` to the closing brace.
Rope lowerMethod(Lowering &L, const ObjCMethodDecl *Method);
/// The definition of a method that has no text, whose body is `Lines`.
Rope synthesizeMethod(Lowering &L, const ObjCMethodDecl *Method, Rope Lines);

} // namespace objcrw

#endif
