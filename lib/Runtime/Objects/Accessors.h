#pragma once

#include "Support/Locks.h"

void propertyLocksAtFork(ForkStep step);
