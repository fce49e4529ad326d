// Calls for a runtime with no assembly, as <objc/objc-portable.h> describes:
//
//   imp(object, selector)  ->  objc::typed(imp)(object, selector)

#ifndef OBJCREWRITE_LOWER_SYMBOLS_PORTABLECALLS_H
#define OBJCREWRITE_LOWER_SYMBOLS_PORTABLECALLS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The driver asks for them by defining `OBJC_PORTABLE_SENDS`.
bool sendsPortably(const ASTContext &AST);

/// Whether what `E` calls may be a stand-in: a messenger, or any IMP.
bool mayCallStandIn(const Lowering &L, const CallExpr *E);

/// What to call in place of such a function.
inline Rope typedCallee(const Rope &Function) {
  return call("objc::typed", Function);
}

} // namespace objcrw

#endif
