#pragma once

#include "Model/Class.h"

/// Adds a line to the file of instrumentObjcMessageSends.
void logMessageSend(Class cls, Class implementer, SEL sel)
    REQUIRES(runtimeLock);
