#pragma once

#include "Model/Class.h"

/// Sends +initialize if no thread has, or waits for the thread that is.
void initializeClass(Class cls) EXCLUDES(runtimeLock);

/// For the child of a fork, in which no other thread will finish anything.
void abandonOtherThreadsInitializers() EXCLUDES(runtimeLock);
