// Grand Central Dispatch. The engine is libdispatch, whose handles these
// functions wrap in objects.
#pragma once

// The guard of libdispatch's own header, whose handles are no objects.
#ifdef __DISPATCH_PUBLIC__
#error "GCD is built in: take libdispatch's headers off the include path"
#endif
#define __DISPATCH_PUBLIC__

#define DISPATCH_API_VERSION 20181008

#include "base.h"
#include "block.h"
#include "data.h"
#include "group.h"
#include "io.h"
#include "object.h"
#include "once.h"
#include "queue.h"
#include "semaphore.h"
#include "source.h"
#include "time.h"
