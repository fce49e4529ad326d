#include "Support/Diagnostics.h"

#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

static void report(const char *format, va_list arguments) {
  int savedErrno = errno;
  // Keep our lines in order with the program's when both go to one pipe.
  fflush(stdout);
  flockfile(stderr);
  fprintf(stderr, "objc[%d]: ", getpid());
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  funlockfile(stderr);
  errno = savedErrno;
}

void _objc_inform(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(format, arguments);
  va_end(arguments);
}

void _objc_fatal(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(format, arguments);
  va_end(arguments);
  abort();
}

void *allocateOrDie(size_t size) {
  void *memory = calloc(1, size);
  if (!memory)
    _objc_fatal("out of memory");
  return memory;
}
