// Facts about the machine and the process, under BSD's names. None can be set,
// and one that is not listed here gives ENOENT.
#pragma once

#include <os/base.h>
#include <stddef.h>
#include <sys/time.h>
#include <sys/types.h>

#define CTL_KERN 1
#define KERN_OSTYPE 1     // kern.ostype
#define KERN_OSRELEASE 2  // kern.osrelease
#define KERN_VERSION 4    // kern.version
#define KERN_HOSTNAME 10  // kern.hostname
#define KERN_PROC 14      // then KERN_PROC_PID and a process: a kinfo_proc
#define KERN_BOOTTIME 21  // kern.boottime, a timeval
#define KERN_OSVERSION 65 // kern.osversion
#define KERN_PROC_PID 1

#define CTL_HW 6
#define HW_MACHINE 1   // hw.machine
#define HW_MODEL 2     // hw.model
#define HW_NCPU 3      // hw.ncpu, hw.logicalcpu, hw.logicalcpu_max
#define HW_BYTEORDER 4 // hw.byteorder
#define HW_PAGESIZE 7  // hw.pagesize
#define HW_MEMSIZE 24  // hw.memsize
#define HW_AVAILCPU 25 // hw.activecpu

/// In `p_flag`: a debugger is attached.
#define P_TRACED 0x00000800

struct extern_proc {
  int p_flag;
  pid_t p_pid;
  char p_comm[17];
};

struct kinfo_proc {
  struct extern_proc kp_proc;
  struct eproc {
    pid_t e_ppid;
  } kp_eproc;
};

/// With no `value`, each gives the size that it needs.
OS_EXPORT int sysctl(int *path, unsigned int depth, void *value, size_t *size,
                     void *newValue, size_t newSize);
OS_EXPORT int sysctlbyname(const char *name, void *value, size_t *size,
                           void *newValue, size_t newSize);
