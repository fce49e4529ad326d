// The IMPs that call blocks. Trampolines-NAME.cpp defines these.
#pragma once

#include "Support/Locks.h"

IMP makeTrampoline(id block) REQUIRES(runtimeLock);
void freeTrampoline(IMP trampoline) REQUIRES(runtimeLock);
