#pragma once

#include "Model/Class.h"

/// Sends +initialize if no thread has, or waits for the thread that is.
void initializeClass(Class cls) EXCLUDES(runtimeLock);
