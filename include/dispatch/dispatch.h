// Grand Central Dispatch. The engine is libdispatch, whose handles these
// functions wrap in objects.
#pragma once

#define DISPATCH_API_VERSION 20181008

#include <dispatch/base.h>
#include <dispatch/block.h>
#include <dispatch/data.h>
#include <dispatch/group.h>
#include <dispatch/io.h>
#include <dispatch/object.h>
#include <dispatch/once.h>
#include <dispatch/queue.h>
#include <dispatch/semaphore.h>
#include <dispatch/source.h>
#include <dispatch/time.h>
