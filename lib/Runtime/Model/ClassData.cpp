#include "Model/ClassData.h"

#include <cstring>

class_rw_ext_t *class_rw_t::extAllocIfNeeded() {
  if (!ext()) {
    auto *rwe = new class_rw_ext_t{.ro = ro(),
                                   .methods = methods(),
                                   .properties = properties(),
                                   .protocols = protocols(),
                                   .version = version()};
    ro_or_rw_ext = reinterpret_cast<uintptr_t>(rwe) | 1;
  }
  return ext();
}

class_ro_t *class_rw_t::make_ro_writeable() {
  if (!(flags.fetch_or(RW_COPIED_RO) & RW_COPIED_RO)) {
    const class_ro_t *own = copy(*ro());
    if (ext())
      ext()->ro = own;
    else
      ro_or_rw_ext = reinterpret_cast<uintptr_t>(own);
  }
  return const_cast<class_ro_t *>(ro());
}

void class_rw_t::indexMethods(method_list_t *list) {
  std::span methods = entries(list);
  for (size_t i = methods.size(); i-- > 0;)
    methodsBySelector[methods[i].name] = &methods[i];
}

void class_rw_t::addMethod(const method_t &method) {
  auto *list = listOf<method_list_t>(method);
  extAllocIfNeeded()->methods.attachLists(list);
  indexMethods(list);
}

void *class_rw_t::allocate(size_t size) {
  return ownedMemory.emplace_back(allocateOrDie(size));
}

const char *class_rw_t::copyString(const char *text) {
  size_t size = strlen(text) + 1;
  return static_cast<char *>(memcpy(allocate(size), text, size));
}

void class_rw_t::destroy() {
  methods().freeArray();
  properties().freeArray();
  protocols().freeArray();
  delete ext();
  methodsBySelector.clear();
  for (void *memory : ownedMemory)
    free(memory);
  delete this;
}
