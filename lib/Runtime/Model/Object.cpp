// An object's class, and the marks in its isa.
#include "Model/Object.h"

#include "Model/Class.h"
#include "Model/SideTable.h"

#include <objc/objc-inline.h>

constinit StripedMap<SideTable> SideTablesMap;
const _objc_isa_layout _objc_inline_abi_v2 = {ISA_MASK, RC_ONE};
/// Version 1's probe and counting are still right, and only miss more often.
OBJC_EXPORT const _objc_isa_layout _objc_inline_abi_v1 = {ISA_MASK, RC_ONE};

void checkClassFitsInIsa(Class cls) {
  if (reinterpret_cast<uintptr_t>(cls) & ~uintptr_t{ISA_MASK})
    _objc_fatal("the class at %p does not fit this runtime's isa, whose class "
                "mask is %#018lx",
                cls, uintptr_t{ISA_MASK});
}

void objc_object::setHasAssociatedObjects() {
  for (isa_t old = loadIsa(); old.nonpointer;) {
    isa_t marked = old;
    marked.has_assoc = 1;
    if (old.has_assoc || exchangeIsa(old, marked))
      return;
  }
  ISA()->setInfo(RW_INSTANCES_HAVE_ASSOCIATED_OBJECTS);
}

void objc_object::setWeaklyReferenced() {
  for (isa_t old = loadIsa(); old.nonpointer;) {
    isa_t marked = old;
    marked.weakly_referenced = 1;
    if (old.weakly_referenced || exchangeIsa(old, marked))
      return;
  }
  ISA()->setInfo(RW_INSTANCES_WEAKLY_REFERENCED);
}

bool objc_object::mayHaveAssociatedObjects() const {
  isa_t bits = loadIsa();
  return bits.nonpointer
             ? bits.has_assoc
             : bits.getClass()->hasInfo(RW_INSTANCES_HAVE_ASSOCIATED_OBJECTS);
}

bool objc_object::mayBeWeaklyReferenced() const {
  isa_t bits = loadIsa();
  return bits.nonpointer
             ? bits.weakly_referenced
             : bits.getClass()->hasInfo(RW_INSTANCES_WEAKLY_REFERENCED);
}

static isa_t withClass(isa_t isa, Class cls) {
  if (!cls->canAllocNonpointer() || (isa.bits && !isa.nonpointer))
    return isa_t(cls);
  objc_object fresh;
  fresh.initInstanceIsa(cls, cls->hasCxxDtor());
  if (!isa.bits) // zeroed memory is becoming an object
    return fresh.isa;
  isa.setClass(cls);
#if ISA_HAS_CXX_DTOR_BIT
  isa.has_cxx_dtor = fresh.isa.has_cxx_dtor;
#endif
  return isa;
}

Class objc_object::changeIsa(Class newCls) {
  // If the isa becomes raw, no retain may miss its count on the way over.
  SideTable &table = SideTables()[this];
  Guard guard(table.slock);
  isa_t old = loadIsa(), changed;
  do {
    changed = withClass(old, newCls);
    if (!changed.nonpointer && old.bits) {
      newCls->setInfo(RW_INSTANCES_MAY_BE_RAW);
      if (mayHaveAssociatedObjects())
        newCls->setInfo(RW_INSTANCES_HAVE_ASSOCIATED_OBJECTS);
      if (mayBeWeaklyReferenced())
        newCls->setInfo(RW_INSTANCES_WEAKLY_REFERENCED);
    }
  } while (!exchangeIsa(old, changed));

  if (old.nonpointer && !changed.nonpointer) {
    SideCount &count = table.refcnts[this];
    count.deallocating = old.isDeallocating();
    if (!count.deallocating)
      count.retains = count.retains + old.extra_rc - 1;
  }
  return old.getClass();
}

Class object_getClass(id obj) { return obj ? classOf(obj) : nullptr; }

BOOL object_isClass(id obj) { return obj && classOf(obj)->isMetaClass(); }

const char *object_getClassName(id obj) {
  return class_getName(object_getClass(obj));
}
