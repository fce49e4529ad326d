#pragma once

#include "Support/Locks.h"

// A recursive lock for any address. User code may run while one is held.
void enterMonitor(const void *address);
/// False if this thread does not hold it.
bool exitMonitor(const void *address);

void monitorTablesAtFork(ForkStep step);
