// What <dlfcn.h> means to the libraries in a static program, which can load
// nothing. MakeArchive.cmake gives each library these in place of libc's.
#define _GNU_SOURCE
#include "Static/LinkedSymbols.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.

/// Only Foundation has a table of its own.
__attribute__((weak)) const struct LinkedSymbol linkedSymbols[] = {{0, 0}};

static int startsWith(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

void *__wrap_dlopen(const char *name, int mode) {
  (void)mode;
  int isLinkedIn =
      name && (startsWith(name, "libicu") || startsWith(name, "libnettle") ||
               startsWith(name, "libexpat"));
  return isLinkedIn ? (void *)linkedSymbols : NULL;
}

void *__wrap_dlsym(void *library, const char *name) {
  (void)library;
  for (const struct LinkedSymbol *each = linkedSymbols; each->name; each++)
    if (strcmp(each->name, name) == 0)
      return each->address;
  return NULL;
}

const char *__wrap_dlerror(void) {
  return "a program that is linked with -static cannot load libraries";
}

int __wrap_dladdr1(void *address, Dl_info *info, void **image, int wanted) {
  struct dl_find_object found;
  if (_dl_find_object(address, &found) != 0)
    return 0;
  *info = (Dl_info){program_invocation_name, found.dlfo_map_start, NULL, NULL};
  if (wanted)
    *image = wanted == RTLD_DL_LINKMAP ? found.dlfo_link_map : NULL;
  return 1;
}

int __wrap_dladdr(void *address, Dl_info *info) {
  return __wrap_dladdr1(address, info, NULL, 0);
}

// NOLINTEND(bugprone-reserved-identifier)
