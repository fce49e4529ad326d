// A processor takes no notice of a function's type.
#include "Dispatch/Calls.h"

bool acceptsCall(IMP, unsigned long) { return true; }

void callAdapting(const _objc_box &box) { box.perform(&box); }
