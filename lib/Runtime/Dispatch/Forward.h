#pragma once

#include "Support/Base.h"

// These stop the program with the usual message.
[[noreturn]] void reportUnrecognizedSelector(id self, SEL sel);
[[noreturn]] void reportMessageToZombie(id zombie, SEL sel);
