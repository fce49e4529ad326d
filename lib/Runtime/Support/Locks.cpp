#include "Support/Locks.h"

constinit Mutex runtimeLock;
