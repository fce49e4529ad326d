// The functions that stand in for a method of any signature.
#include "ABI/Receivers.inc"

RECEIVER _NSForward, ___forwarding___
RECEIVER _NSSetValueAndNotify, _NSCallAndNotify
