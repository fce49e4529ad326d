#pragma once

#include "Support/Base.h"

/// Stops the program with the usual message.
[[noreturn]] void reportUnrecognizedSelector(id self, SEL sel);
