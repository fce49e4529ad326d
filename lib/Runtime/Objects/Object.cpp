// An object's class, and the marks in its isa.
#include "Objects/Object.h"

#include "Classes/Realize.h"
#include "Objects/SideTable.h"
#include "Support/Options.h"

#include <objc/objc-inline.h>

constinit Class objc_tag_classes[8];
const _objc_isa_layout_v1 _objc_inline_abi_v1 = {ISA_MASK, RC_ONE};

#ifdef __x86_64__
static_assert(_OBJC_ISA_CLASS_MASK == ISA_MASK && _OBJC_ISA_RC_ONE == RC_ONE);
#endif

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
  ISA()->set(FAST_RAW_INSTANCES_HAVE_ASSOC);
}

void objc_object::setWeaklyReferenced() {
  for (isa_t old = loadIsa(); old.nonpointer;) {
    isa_t marked = old;
    marked.weakly_referenced = 1;
    if (old.weakly_referenced || exchangeIsa(old, marked))
      return;
  }
  ISA()->set(FAST_RAW_INSTANCES_WEAKLY_REFERENCED);
}

bool objc_object::mayHaveAssociatedObjects() const {
  isa_t bits = loadIsa();
  return bits.nonpointer ? bits.has_assoc
                         : bits.getClass()->has(FAST_RAW_INSTANCES_HAVE_ASSOC);
}

bool objc_object::mayBeWeaklyReferenced() const {
  isa_t bits = loadIsa();
  return bits.nonpointer
             ? bits.weakly_referenced
             : bits.getClass()->has(FAST_RAW_INSTANCES_WEAKLY_REFERENCED);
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
  SideTable &table = sideTables[this];
  Guard guard(table.lock);
  isa_t old = loadIsa(), changed;
  do {
    changed = withClass(old, newCls);
    if (!changed.nonpointer && old.bits) {
      if (mayHaveAssociatedObjects())
        newCls->set(FAST_RAW_INSTANCES_HAVE_ASSOC);
      if (mayBeWeaklyReferenced())
        newCls->set(FAST_RAW_INSTANCES_WEAKLY_REFERENCED);
    }
  } while (!exchangeIsa(old, changed));

  if (old.nonpointer && !changed.nonpointer) {
    SideCount &count = table.counts[this];
    count.deallocating = old.isDeallocating();
    if (!count.deallocating)
      count.retains = count.retains + old.extra_rc - 1;
  }
  return old.getClass();
}

Class object_getClass(id obj) { return obj ? classOf(obj) : nullptr; }

Class object_setClass(id obj, Class cls) {
  if (!obj || !cls)
    return nullptr;
  if (!hasStorage(obj))
    _objc_fatal("object_setClass: %p is a tagged pointer", obj);
  // A weak load holds a lock, under which +initialize must not start.
  initializeClass(cls);
  return obj->changeIsa(cls);
}

BOOL object_isClass(id obj) { return obj && classOf(obj)->isMetaClass(); }

const char *object_getClassName(id obj) {
  return class_getName(object_getClass(obj));
}

void *object_getIndexedIvars(id obj) {
  if (!hasStorage(obj))
    return nullptr;
  return reinterpret_cast<char *>(obj) + class_getInstanceSize(obj->ISA());
}

bool _objc_taggedPointersEnabled() { return !options.disableTaggedPointers; }

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  if (tag >= std::size(objc_tag_classes))
    _objc_fatal("tag index %u is invalid", tag);
  Class &slot = objc_tag_classes[tag];
  if (cls && slot && slot != cls)
    _objc_fatal("tag index %u is used by both %s and %s", tag, slot->name(),
                cls->name());
  slot = cls;
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
  return tag < std::size(objc_tag_classes) ? objc_tag_classes[tag] : nullptr;
}
