#pragma once

#import "Invocation/CallLayout.h"
#import <Foundation/NSMethodSignature.h>

namespace foundation {

/// What there is to know about one encoding. Made once, and never freed.
struct Signature {
  /// Turns a call into -forwardInvocation:. Comes first, so that libffi's
  /// pointer to the closure is also one to the signature.
  ffi_go_closure forwarder;
  const CallLayout *layout;
  NSMethodSignature *object;

  /// Raises if the encoding is malformed or unsupported.
  static Signature &forTypes(const char *types);
  static Signature &of(NSMethodSignature *object);
};

/// The function behind each `forwarder`.
void forwardCall(ffi_cif *, void *result, void **arguments, void *signature);

} // namespace foundation
