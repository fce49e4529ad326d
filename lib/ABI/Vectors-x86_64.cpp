#include <cpuid.h>

extern "C" {
/// What Vectors-x86_64.inc asks xgetbv: 1 for the registers that are in use, 0
/// on older processors for those that exist, and nothing if it is negative.
int objcabi_vectorQuery = -1;
}

[[gnu::constructor(101)]] static void chooseVectorQuery() {
  constexpr unsigned extendedState = 0xd, reportsUse = 1 << 2;
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  __cpuid(1, eax, ebx, ecx, edx);
  if (!(ecx & bit_OSXSAVE))
    return;
  __cpuid_count(extendedState, 1, eax, ebx, ecx, edx);
  objcabi_vectorQuery = eax & reportsUse ? 1 : 0;
}
