#pragma once

#include "Model/BlockLayout.h"

/// Fails if the heap block is being freed.
bool tryRetainBlock(Block_layout *block);
