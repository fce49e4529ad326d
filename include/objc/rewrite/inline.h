// The faster forms that `objc-rewrite -O1` and above write. They read the
// method cache at each send, so they see every change that objc_msgSend would.

#ifndef OBJC_REWRITE_INLINE_H
#define OBJC_REWRITE_INLINE_H

#include <objc/objc-inline.h>
#include <objc/rewrite/sends.h>

namespace objc {
namespace detail {

/// Hides which function this is, so that a hit and a miss share one call: ARC's
/// claim of the result has to come straight after it.
OBJC_SEND_INLINE void hide(_objc_imp &function) {
  __asm__("" : "+r"(function));
}

template <class Method> struct Sender;

template <class Result, class... Parameters>
struct Sender<Result(id, SEL, Parameters...)> {
  OBJC_SEND_INLINE Result operator()(id receiver, SEL selector,
                                     Parameters... arguments) const {
    _objc_imp method = _objc_cachedImp(receiver, selector, objc_msgSend);
    hide(method);
    return ((Result (*)(id, SEL, Parameters...))method)(
        receiver, selector, static_cast<Parameters &&>(arguments)...);
  }
};

template <class Result, class... Parameters>
struct Sender<Result(Super *, SEL, Parameters...)> {
  OBJC_SEND_INLINE Result operator()(Super super, SEL selector,
                                     Parameters... arguments) const {
    _objc_imp method = _objc_cachedSuperImp(super.current_class, selector);
    void *receiver = super.receiver;
    Super forMessenger;
    if (__builtin_expect(!method, 0)) {
      forMessenger = super;
      receiver = &forMessenger;
      method = objc_msgSendSuper2;
    }
    hide(method);
    return ((Result (*)(void *, SEL, Parameters...))method)(
        receiver, selector, static_cast<Parameters &&>(arguments)...);
  }
};

} // namespace detail

/// `send<int (id, SEL)>(object, SEL_age)` calls the method itself if the cache
/// has it at hand, and the messenger if not.
template <class Method> constexpr detail::Sender<Method> send{};

/// `-retain` and `-release`, with no call while the class has NSObject's own.
OBJC_SEND_INLINE id retain_inline(id object) {
  return _objc_retainInline(object) ? object : objc_retain(object);
}

OBJC_SEND_INLINE void release_inline(id object) {
  if (!_objc_releaseInline(object))
    objc_release(object);
}

} // namespace objc

#endif
