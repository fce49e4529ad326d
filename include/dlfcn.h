// Apple's <dlfcn.h> always has dladdr. glibc's keeps it for _GNU_SOURCE.
#pragma once

#include_next <dlfcn.h>

#ifndef __USE_GNU
// Under names of their own, since the C++ compiler does see glibc's.
typedef struct dl_info {
  const char *dli_fname;
  void *dli_fbase;
  const char *dli_sname;
  void *dli_saddr;
} _Dl_info;
#define Dl_info _Dl_info

extern int _dladdr(const void *address, _Dl_info *info) __asm__("dladdr");
#define dladdr(address, info) _dladdr(address, info)
#endif
