// What stands in for a method of any signature, where there is no assembly. The
// runtime gives each call of one to its handler, as CallFrame.h describes.
#include <cstddef>

using Handler = void(std::byte *box, const std::byte *, bool);

extern "C" {
[[noreturn]] void _objc_refuseUntypedCall(const char *name);
void _objc_addReceiver(void (*standIn)(), Handler *handler);

#pragma GCC visibility push(hidden)
Handler ___forwarding___, _NSCallAndNotify;

// No layout has a _stret form here, so those two are never chosen.
void _NSForward() { _objc_refuseUntypedCall(__func__); }
void _NSForward_stret() { _objc_refuseUntypedCall(__func__); }
void _NSSetValueAndNotify() { _objc_refuseUntypedCall(__func__); }
void _NSSetValueAndNotify_stret() { _objc_refuseUntypedCall(__func__); }
#pragma GCC visibility pop
}

[[gnu::constructor]] static void addReceivers() {
  _objc_addReceiver(_NSForward, ___forwarding___);
  _objc_addReceiver(_NSSetValueAndNotify, _NSCallAndNotify);
}
