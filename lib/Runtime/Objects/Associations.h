#pragma once

#include "Model/Object.h"

/// Returns whether there were any. Releases them, so no lock may be held. The
/// spelling is objc4's.
bool _object_remove_assocations(id obj);

void associationTablesAtFork(ForkStep step);
