#pragma once

#import "ABI/CallFrame.h"
#import <Foundation/NSMethodSignature.h>

namespace foundation {

using objcabi::CallFrame;
using objcabi::CallLayout;
using objcabi::IncomingCall;
using objcabi::Slot;

/// What there is to know about one encoding. Made once, and never freed.
struct Signature {
  const CallLayout *layout;
  /// For a caller that returns the result the other way than the encoding
  /// suggests, as it does a small C++ object with a destructor.
  const CallLayout *otherLayout;
  NSMethodSignature *object;

  const CallLayout &layoutOf(const IncomingCall &call) const {
    return call.isStret == layout->usesStret() ? *layout : *otherLayout;
  }

  /// Raises if the encoding is malformed.
  static Signature &forTypes(const char *types);
  static Signature &of(NSMethodSignature *object);
};

/// Raises unless the encoding says where the value is.
const Slot &requireLocated(const Slot &slot, id receiver, SEL method);

/// Makes the call, or raises if this runtime cannot.
void makeCall(CallFrame &frame, IMP function, id receiver, SEL method);

/// Gives the call to its receiver's -forwardInvocation:.
void forwardCall(const Signature &signature, const IncomingCall &call);

} // namespace foundation
