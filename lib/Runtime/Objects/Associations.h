#pragma once

#include "Model/Object.h"

/// Returns whether there were any. Releases them, so no lock may be held.
bool removeAssociations(id obj);

void associationTablesAtFork(ForkStep step);
