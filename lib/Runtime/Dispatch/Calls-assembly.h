// How the runtime itself calls a method, where every IMP is a function.
#pragma once

#include "Support/Base.h"

#include <objc/objc-inline.h>

constexpr bool isStandIn(IMP) { return false; }

template <class Result, class... Args>
ALWAYS_INLINE Result callImp(IMP imp, id self, SEL sel, Args... args) {
  return reinterpret_cast<Result (*)(id, SEL, Args...)>(imp)(self, sel,
                                                             args...);
}

template <class Result = id, class... Args>
ALWAYS_INLINE Result send(id self, SEL sel, Args... args) {
  return callImp<Result>(_objc_cachedImp(self, sel, objc_msgSend), self, sel,
                         args...);
}
