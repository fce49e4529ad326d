#include "Zoo.h"

int count_keepers() { return [] { return 2; }(); }
