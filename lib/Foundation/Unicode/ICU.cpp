#include "Unicode/ICU.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <stdexcept>

namespace foundation {

[[noreturn]] static void fail(const char *reason) {
  std::fprintf(stderr, "Foundation cannot use ICU: %s\n", reason);
  std::abort();
}

void *findICUFunction(const char *name) {
  // This library depends on ICU's others, so one handle reaches them all.
  static void *const library =
      dlopen("libicui18n.so." U_ICU_VERSION_SHORT, RTLD_LAZY);
  void *function = library ? dlsym(library, name) : nullptr;
  if (!function)
    fail(dlerror());
  return function;
}

void requireSuccess(UErrorCode status) {
  if (U_FAILURE(status))
    fail(ICU(u_errorName)(status));
}

int32_t icuLength(size_t length) {
  if (length > INT32_MAX)
    throw std::length_error("the text is too long for ICU");
  return static_cast<int32_t>(length);
}

} // namespace foundation
