#pragma once

#include "Support/Base.h"

#include <atomic>

// These stop the program with the usual message.
[[noreturn]] void reportUnrecognizedSelector(id self, SEL sel);
[[noreturn]] void reportMessageToZombie(id zombie, SEL sel);

/// Sends -doesNotRecognizeSelector:, and does not return.
void defaultForwardHandler(id self, SEL sel);

// For the messengers.
extern "C" {
extern std::atomic<void (*)(id, SEL)> _objc_forward_handler;
/// Nil if the message is for the forward handler.
id findForwardingTarget(id self, SEL sel);
}
