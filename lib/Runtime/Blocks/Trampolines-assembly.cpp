// Trampolines come in areas: a writable half of slots, then an executable half
// of identical pieces of code, each of which finds its slot at a fixed
// distance. The code is written once, before it becomes executable, so no
// memory is ever writable and executable together.
#include "Blocks/Trampolines.h"

#include "Dispatch/Offsets.h"
#include "Model/BlockLayout.h"
#include "Support/Diagnostics.h"

#include <cerrno>
#include <cstring>
#include <sys/mman.h>
#include <vector>

extern "C" {
void _objc_callBlock();
void _objc_callBlock_stret();
extern const char _objc_blockTrampoline[TRAMPOLINE_SIZE];
}

namespace {

struct Slot {
  void *block;
  void (*entry)();
};

#pragma clang diagnostic ignored "-Winvalid-offsetof"
static_assert(sizeof(Slot) == TRAMPOLINE_SIZE);
static_assert(offsetof(Slot, entry) == TRAMPOLINE_SLOT_ENTRY);
static_assert(offsetof(Block_layout, invoke) == BLOCK_INVOKE);

constinit std::vector<char *> freeTrampolines GUARDED_BY(runtimeLock);

Slot &slotOf(char *trampoline) {
  return *reinterpret_cast<Slot *>(trampoline - TRAMPOLINE_AREA_SIZE);
}

void addArea() REQUIRES(runtimeLock) {
  constexpr size_t half = TRAMPOLINE_AREA_SIZE;
  void *area = mmap(nullptr, 2 * half, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (area == MAP_FAILED)
    _objc_fatal("cannot map block trampolines: %s", strerror(errno));
  char *code = static_cast<char *>(area) + half;
  for (char *at = code; at < code + half; at += TRAMPOLINE_SIZE) {
    memcpy(at, _objc_blockTrampoline, TRAMPOLINE_SIZE);
    freeTrampolines.push_back(at);
  }
  __builtin___clear_cache(code, code + half);
  if (mprotect(code, half, PROT_READ | PROT_EXEC) != 0)
    _objc_fatal("cannot make block trampolines executable: %s",
                strerror(errno));
}

} // namespace

IMP makeTrampoline(id block) {
  if (freeTrampolines.empty())
    addArea();
  char *trampoline = freeTrampolines.back();
  freeTrampolines.pop_back();
  slotOf(trampoline) = {block, _Block_use_stret(block) ? _objc_callBlock_stret
                                                       : _objc_callBlock};
  return reinterpret_cast<IMP>(trampoline);
}

void freeTrampoline(IMP trampoline) {
  char *code = reinterpret_cast<char *>(trampoline);
  slotOf(code) = {};
  freeTrampolines.push_back(code);
}
