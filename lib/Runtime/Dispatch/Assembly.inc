// What the assembly for both processors shares.
#include "ABI/Assembly.inc"
#include "Dispatch/Offsets.h"
#include "Model/IsaLayout.h"
