#include "Model/Selectors.h"

#include <cstring>
#include <memory_resource>
#include <string_view>
#include <unordered_set>

constinit BuiltinSelectors builtinSelectors;
constinit Mutex selectorLock;

namespace {

class SelectorTable {
public:
  SelectorTable() {
    names.reserve(1024);
#define ADD_SELECTOR(member, text) names.insert(builtinSelectors.member);
    BUILTIN_SELECTORS(ADD_SELECTOR)
#undef ADD_SELECTOR
  }

  SEL find(std::string_view name) const {
    auto found = names.find(name);
    return found == names.end()
               ? nullptr
               : reinterpret_cast<SEL>(const_cast<char *>(found->data()));
  }

  SEL intern(std::string_view name) {
    if (SEL known = find(name))
      return known;
    auto *copy =
        static_cast<char *>(text.allocate(name.size() + 1, SelectorAlignment));
    copy[name.copy(copy, name.size())] = '\0';
    names.emplace(copy, name.size());
    return reinterpret_cast<SEL>(copy);
  }

private:
  // Apart, so that the names are dense and spread evenly over a method cache.
  std::pmr::monotonic_buffer_resource text{std::pmr::new_delete_resource()};
  std::pmr::monotonic_buffer_resource nodes{std::pmr::new_delete_resource()};
  std::pmr::unordered_set<std::string_view> names{&nodes};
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
