// A class's instance variables. Reflection/IvarAccess.cpp reads and writes
// them.
#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Support/CopiedList.h"

#include <bit>
#include <cstring>

static Ivar findOwnIvar(Class cls, const char *name) REQUIRES(runtimeLock) {
  for (ivar_t &ivar : entries(cls->ro()->ivars))
    if (ivar.offset && ivar.name && !strcmp(ivar.name, name))
      return &ivar;
  return nullptr;
}

Ivar class_getInstanceVariable(Class cls, const char *name) {
  if (!cls || !name)
    return nullptr;
  Guard guard(runtimeLock);
  for (realizeLocked(cls); cls; cls = cls->getSuperclass())
    if (Ivar ivar = findOwnIvar(cls, name))
      return ivar;
  return nullptr;
}

Ivar class_getClassVariable(Class cls, const char *name) {
  return class_getInstanceVariable(object_getClass(cls), name);
}

Ivar *class_copyIvarList(Class cls, unsigned *outCount) {
  if (!cls)
    return copiedList<Ivar>({}, outCount);
  Guard guard(runtimeLock);
  realizeLocked(cls);
  std::vector<Ivar> ivars;
  for (ivar_t &ivar : entries(cls->ro()->ivars))
    if (ivar.offset) // not an unnamed bit-field
      ivars.push_back(&ivar);
  return copiedList(ivars, outCount);
}

static bool layoutIsOpen(Class cls) REQUIRES(runtimeLock) {
  realizeLocked(cls);
  return cls->hasInfo(RW_CONSTRUCTING) && !cls->isMetaClass();
}

/// A full list is copied to one of twice the size. The old one stays, since a
/// program may hold its Ivars.
static ivar_t &appendIvar(class_rw_t *rw) REQUIRES(runtimeLock) {
  ivar_list_t *&list = rw->make_ro_writeable()->ivars;
  std::span old = entries(list);
  if (old.empty() || std::has_single_bit(old.size())) {
    size_t room = std::max<size_t>(2 * old.size(), 1);
    list = static_cast<ivar_list_t *>(
        rw->allocate(sizeof(ivar_list_t) + room * sizeof(ivar_t)));
    *list = {sizeof(ivar_t), static_cast<uint32_t>(old.size())};
    std::ranges::copy(old, entries(list).begin());
  }
  return list->get(list->count++);
}

BOOL class_addIvar(Class cls, const char *name, size_t size,
                   uint8_t log2Alignment, const char *types) {
  if (!cls || size > INT32_MAX || log2Alignment > 30)
    return NO;
  if (name && !*name)
    name = nullptr;
  Guard guard(runtimeLock);
  if (!layoutIsOpen(cls) || (name && findOwnIvar(cls, name)))
    return NO;

  class_rw_t *rw = cls->data();
  size_t alignment = size_t{1} << log2Alignment;
  size_t offset = roundUp(rw->ro()->instanceSize, alignment);
  if (offset + size > INT32_MAX)
    return NO;
  appendIvar(rw) = {
      .offset = rw->copy(static_cast<int32_t>(offset)),
      .name = name ? rw->copyString(name) : nullptr,
      .type = rw->copyString(types ? types : ""),
      .log2Alignment = log2Alignment,
      .size = static_cast<uint32_t>(size),
  };
  rw->make_ro_writeable()->instanceSize = offset + size;
  rw->instanceAlignment = std::max(rw->instanceAlignment, alignment);
  updateFastPaths(cls);
  return YES;
}

const uint8_t *class_getIvarLayout(Class cls) {
  return cls ? cls->ro()->ivarLayout : nullptr;
}

const uint8_t *class_getWeakIvarLayout(Class cls) {
  return cls ? cls->ro()->weakIvarLayout : nullptr;
}

static void setLayout(Class cls, const uint8_t *class_ro_t::*field,
                      const uint8_t *layout) {
  if (!cls)
    return;
  Guard guard(runtimeLock);
  if (!layoutIsOpen(cls)) {
    _objc_inform("cannot set the ivar layout of registered class '%s'",
                 cls->name());
    return;
  }
  class_rw_t *rw = cls->data();
  const char *copy =
      layout ? rw->copyString(reinterpret_cast<const char *>(layout)) : nullptr;
  rw->make_ro_writeable()->*field = reinterpret_cast<const uint8_t *>(copy);
}

void class_setIvarLayout(Class cls, const uint8_t *layout) {
  setLayout(cls, &class_ro_t::ivarLayout, layout);
}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) {
  setLayout(cls, &class_ro_t::weakIvarLayout, layout);
}

const char *ivar_getName(Ivar v) { return v ? v->name : nullptr; }

const char *ivar_getTypeEncoding(Ivar v) { return v ? v->type : nullptr; }

ptrdiff_t ivar_getOffset(Ivar v) { return v ? *v->offset : 0; }
