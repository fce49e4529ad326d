#include "Zoo.h"

int count_meals(void) { return MEALS; }
