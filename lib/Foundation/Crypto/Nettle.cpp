#include "Crypto/Nettle.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <nettle/version.h>

static_assert(NETTLE_VERSION_MAJOR == 3 && NETTLE_VERSION_MINOR >= 6,
              "these are the versions of libnettle.so.8");

void *foundation::findInNettle(const char *name) {
  static void *const library = dlopen("libnettle.so.8", RTLD_LAZY);
  void *address = library ? dlsym(library, name) : nullptr;
  if (!address) {
    std::fprintf(stderr, "CommonCrypto cannot use Nettle: %s\n", dlerror());
    std::abort();
  }
  return address;
}
