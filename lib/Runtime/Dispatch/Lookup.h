// From a class and a selector to an implementation. No function here may be
// called with runtimeLock held: each may take it.
#pragma once

#include "Model/Class.h"
#include "Model/Selectors.h"

#include <objc/objc-inline.h>

/// The method that the class has now, or null. Runs no user code.
IMP findImp(Class cls, SEL sel) EXCLUDES(runtimeLock);

/// The same, for a call that the log of messages should show.
IMP findImpToSend(Class cls, SEL sel) EXCLUDES(runtimeLock);

/// Offers a missing method to +resolveInstanceMethod: or +resolveClassMethod:.
void resolveMethod(Class cls, SEL sel) EXCLUDES(runtimeLock);

template <class Result, class... Args>
ALWAYS_INLINE Result callImp(IMP imp, id self, SEL sel, Args... args) {
  return reinterpret_cast<Result (*)(id, SEL, Args...)>(imp)(self, sel,
                                                             args...);
}

/// Sends a message from the runtime itself.
template <class Result = id, class... Args>
ALWAYS_INLINE Result send(id self, SEL sel, Args... args) {
  return callImp<Result>(_objc_cachedImp(self, sel, objc_msgSend), self, sel,
                         args...);
}
