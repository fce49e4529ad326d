// The last stage of a message that no method answers. The runtime has already
// tried +resolveInstanceMethod: and -forwardingTargetForSelector:.

#import "Invocation/Signature.h"
#import "Support/Raise.h"
#import <Foundation/NSInvocation.h>
#import <objc/runtime.h>

using namespace foundation;

// In Receivers-assembly.S, or Receivers-portable.cpp.
extern "C" void _NSForward();
extern "C" void _NSForward_stret();

/// A root class need not have the forwarding methods at all.
static bool implements(id receiver, SEL selector) {
  return class_respondsToSelector(object_getClass(receiver), selector);
}

extern "C" __attribute__((visibility("hidden"))) void
___forwarding___(std::byte *registers, const std::byte *stack, bool isStret) {
  IncomingCall call = {registers, stack, isStret};
  id receiver = (id)call.pointerArgument(0);
  SEL selector = (SEL)call.pointerArgument(1);
  if (implements(receiver, @selector(methodSignatureForSelector:)) &&
      implements(receiver, @selector(forwardInvocation:))) {
    NSMethodSignature *signature =
        [receiver methodSignatureForSelector:selector];
    if (signature.numberOfArguments >= 2)
      return forwardCall(Signature::of(signature), call);
  }
  if (implements(receiver, @selector(doesNotRecognizeSelector:)))
    [receiver doesNotRecognizeSelector:selector];
  // With no signature there is no way to return.
  raiseUnrecognizedSelector(receiver, selector);
}

__attribute__((constructor)) static void installForwardHandler() {
  objc_setForwardHandler(reinterpret_cast<void *>(_NSForward),
                         reinterpret_cast<void *>(_NSForward_stret));
}

// The runtime's NSObject has versions of these that abort.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSForwarding)

- (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
  [(id)self doesNotRecognizeSelector:invocation.selector];
}

- (void)doesNotRecognizeSelector:(SEL)selector {
  raiseUnrecognizedSelector(self, selector);
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
  raiseUnrecognizedSelector(self, selector);
}

@end
