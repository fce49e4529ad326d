// The little of Mach that means something on Linux.
#pragma once

#include <mach/clock_types.h>
#include <mach/mach_time.h>
#include <mach/mach_types.h>
#include <pthread/pthread.h>
#include <unistd.h>

#define vm_page_size ((vm_size_t)sysconf(_SC_PAGESIZE))

OS_INLINE mach_port_t mach_thread_self(void) {
  return pthread_mach_thread_np(pthread_self());
}
