// With no assembly, a block's IMP is a stand-in, which _objc_resolve follows.
#include "Blocks/Trampolines.h"

#include "Dispatch/Calls.h"

IMP makeTrampoline(id block) {
  return reinterpret_cast<IMP>(
      reinterpret_cast<uintptr_t>(new BlockMethod{block}) | BlockMethod::Mark);
}

void freeTrampoline(IMP trampoline) {
  delete reinterpret_cast<BlockMethod *>(
      reinterpret_cast<uintptr_t>(trampoline) & ~BlockMethod::Mark);
}
