// Reading, writing and copying ivars from outside, with the right ownership.
#include "Classes/Realize.h"

#include <cstring>

namespace {

enum class Ownership : uint8_t { Unknown, Strong, Weak, Unretained };

/// Calls visit(word) for each word that a layout string marks. Each byte of it
/// holds a number of words to skip, then a number of words to mark.
template <class Visit>
void forEachMarkedWord(const uint8_t *layout, Visit visit) {
  size_t word = 0;
  for (; layout && *layout; ++layout) {
    word += *layout >> 4;
    for (unsigned run = *layout & 0xf; run > 0; --run)
      visit(word++);
  }
}

bool isMarked(const uint8_t *layout, size_t word) {
  bool found = false;
  forEachMarkedWord(layout, [&](size_t marked) { found |= marked == word; });
  return found;
}

bool hasAutomaticIvars(Class cls) {
  return cls->ro()->flags & (RO_IS_ARC | RO_HAS_WEAK_WITHOUT_ARC);
}

Ownership ownershipAt(id obj, size_t offset) {
  Class cls = realized(obj->ISA());
  while (cls && offset < cls->alignedInstanceStart())
    cls = cls->getSuperclass();
  if (!cls || !hasAutomaticIvars(cls))
    return Ownership::Unknown;
  const class_ro_t *ro = cls->ro();
  size_t word = (offset - cls->alignedInstanceStart()) / sizeof(id);
  if (isMarked(ro->ivarLayout, word))
    return Ownership::Strong;
  if (isMarked(ro->weakIvarLayout, word))
    return Ownership::Weak;
  return ro->flags & RO_IS_ARC ? Ownership::Unretained : Ownership::Unknown;
}

/// Programs also pass small scalars this way, whose neighbours must be spared.
size_t accessSize(Ivar ivar) {
  return std::min<size_t>(ivar->size, sizeof(id));
}

void setIvar(id obj, Ivar ivar, id value, Ownership assumed) {
  if (!hasStorage(obj) || !ivar)
    return;
  id *slot = obj->slotAt(*ivar->offset);
  Ownership known = ownershipAt(obj, *ivar->offset);
  Ownership ownership = known == Ownership::Unknown ? assumed : known;
  if (ownership == Ownership::Strong)
    objc_storeStrong(slot, value);
  else if (ownership == Ownership::Weak)
    objc_storeWeak(slot, value);
  else
    memcpy(static_cast<void *>(slot), static_cast<void *>(&value),
           accessSize(ivar));
}

Ivar findIvar(id obj, const char *name) {
  return hasStorage(obj) ? class_getInstanceVariable(obj->ISA(), name)
                         : nullptr;
}

} // namespace

id object_getIvar(id obj, Ivar ivar) {
  if (!hasStorage(obj) || !ivar)
    return nullptr;
  if (*ivar->offset == 0)
    return obj->ISA();
  id *slot = obj->slotAt(*ivar->offset);
  if (ownershipAt(obj, *ivar->offset) == Ownership::Weak)
    return objc_loadWeak(slot);
  id value = nullptr;
  memcpy(static_cast<void *>(&value), static_cast<void *>(slot),
         accessSize(ivar));
  return value;
}

void object_setIvar(id obj, Ivar ivar, id value) {
  setIvar(obj, ivar, value, Ownership::Unretained);
}

void object_setIvarWithStrongDefault(id obj, Ivar ivar, id value) {
  setIvar(obj, ivar, value, Ownership::Strong);
}

Ivar object_getInstanceVariable(id obj, const char *name, void **outValue) {
  Ivar ivar = findIvar(obj, name);
  if (outValue)
    *outValue = object_getIvar(obj, ivar);
  return ivar;
}

Ivar object_setInstanceVariable(id obj, const char *name, void *value) {
  Ivar ivar = findIvar(obj, name);
  object_setIvar(obj, ivar, static_cast<id>(value));
  return ivar;
}

Ivar object_setInstanceVariableWithStrongDefault(id obj, const char *name,
                                                 void *value) {
  Ivar ivar = findIvar(obj, name);
  object_setIvarWithStrongDefault(obj, ivar, static_cast<id>(value));
  return ivar;
}

id object_copy(id obj, size_t extraBytes) {
  if (!hasStorage(obj))
    return obj;
  id copy = class_createInstance(obj->ISA(), extraBytes);
  if (!copy)
    return nullptr;
  size_t size = obj->ISA()->alignedInstanceSize() + extraBytes;
  if (size > sizeof(objc_object))
    memcpy(copy + 1, obj + 1, size - sizeof(objc_object));

  for (Class cls = obj->ISA(); cls; cls = cls->getSuperclass()) {
    if (!hasAutomaticIvars(cls))
      continue;
    id *from = obj->slotAt(cls->alignedInstanceStart());
    id *to = copy->slotAt(cls->alignedInstanceStart());
    forEachMarkedWord(cls->ro()->ivarLayout,
                      [=](size_t word) { objc_retain(to[word]); });
    forEachMarkedWord(cls->ro()->weakIvarLayout, [=](size_t word) {
      objc_copyWeak(to + word, from + word);
    });
  }
  return copy;
}
