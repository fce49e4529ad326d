#pragma once

#include "Objects/Object.h"

void clearWeakReferences(id obj);

void weakTablesAtFork(ForkStep step);
