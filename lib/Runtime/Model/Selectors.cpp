#include "Model/Selectors.h"

#include <bit>
#include <cstring>
#include <memory_resource>
#include <string_view>
#include <utility>
#include <vector>

constinit BuiltinSelectors builtinSelectors;
constinit Mutex selectorLock;

namespace {

/// Every launch looks up each of Foundation's thousands of selectors, so this
/// is open addressing with a hash of a word at a time.
class SelectorTable {
public:
  SelectorTable() {
#define ADD_SELECTOR(member, text) add(builtinSelectors.member, slotFor(text));
    BUILTIN_SELECTORS(ADD_SELECTOR)
#undef ADD_SELECTOR
  }

  SEL find(const char *name) { return reinterpret_cast<SEL>(slotFor(name)); }

  SEL intern(const char *name) {
    char *&slot = slotFor(name);
    if (slot)
      return reinterpret_cast<SEL>(slot);
    size_t size = strlen(name) + 1;
    void *copy = memcpy(text.allocate(size, SelectorAlignment), name, size);
    add(static_cast<char *>(copy), slot);
    return static_cast<SEL>(copy);
  }

private:
  static uint64_t hashOf(std::string_view name) {
    constexpr uint64_t Multiplier = 0x9E3779B97F4A7C15;
    uint64_t hash = name.size(), word = 0;
    auto mix = [&](const char *bytes) {
      memcpy(&word, bytes, sizeof word);
      hash = (std::rotl(hash, 29) ^ word) * Multiplier;
    };
    if (name.size() < sizeof word) {
      for (char letter : name)
        hash = (hash + letter) * Multiplier;
      return hash;
    }
    for (size_t at = 0; at + sizeof word < name.size(); at += sizeof word)
      mix(name.data() + at);
    mix(name.data() + name.size() - sizeof word);
    return hash;
  }

  /// The name's slot, or else the empty one that it would take.
  char *&slotFor(const char *name) {
    // The top bits of a product depend on all the bits of its factors.
    size_t at = hashOf(name) >> (64 - std::countr_zero(slots.size()));
    while (slots[at] && strcmp(slots[at], name) != 0)
      at = (at + 1) & (slots.size() - 1);
    return slots[at];
  }

  void add(char *name, char *&slot) {
    slot = name;
    if (2 * ++count > slots.size())
      for (char *old : std::exchange(slots, Slots(2 * slots.size())))
        if (old)
          slotFor(old) = old;
  }

  using Slots = std::vector<char *>;
  Slots slots = Slots(8192);
  size_t count = 0;
  // Apart, so that the names are dense and spread evenly over a method cache.
  std::pmr::monotonic_buffer_resource text{std::pmr::new_delete_resource()};
};

SelectorTable &selectors() REQUIRES(selectorLock) {
  static SelectorTable table;
  return table;
}

} // namespace

void uniqueSelector(SEL &reference) {
  if (reference)
    reference = selectors().intern(sel_getName(reference));
}

SEL sel_registerName(const char *name) {
  if (!name)
    return nullptr;
  Guard guard(selectorLock);
  return selectors().intern(name);
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

const char *sel_getName(SEL sel) {
  return sel ? reinterpret_cast<const char *>(sel) : "<null selector>";
}

BOOL sel_isMapped(SEL sel) {
  Guard guard(selectorLock);
  return sel && selectors().find(sel_getName(sel)) == sel;
}

BOOL sel_isEqual(SEL lhs, SEL rhs) { return lhs == rhs; }
