#pragma once

#include "Model/Object.h"

void clearWeakReferences(id obj);

void weakTablesAtFork(ForkStep step);
