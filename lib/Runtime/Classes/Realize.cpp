#include "Classes/Realize.h"

#include "Classes/ClassTable.h"
#include "Classes/Hierarchy.h"
#include "Model/Selectors.h"
#include "Model/Trace.h"

static PointerMap<std::vector<category_t *> *>
    unattachedCategories GUARDED_BY(runtimeLock);

static void fixupMethodList(method_list_t *list) {
  Guard guard(selectorLock);
  for (method_t &method : entries(list))
    uniqueSelector(method.name);
}

[[gnu::cold]] static void
printReplacements(Class cls, const category_t &category, method_list_t *list)
    REQUIRES(runtimeLock) {
  for (const method_t &method : entries(list))
    if (Method old = findOwnMethod(cls, method.name);
        old && method.name != SELECTOR(load))
      _objc_inform("REPLACED: %c[%s %s]  by category %s  (IMP was %p, now %p)",
                   cls->methodSign(), cls->name(), sel_getName(method.name),
                   category.name, reinterpret_cast<void *>(old->imp),
                   reinterpret_cast<void *>(method.imp));
}

/// Gives a class or a metaclass its share. A later category hides an earlier
/// one.
static void attachCategories(Class cls, std::span<category_t *const> categories)
    REQUIRES(runtimeLock) {
  bool isMeta = cls->isMetaClass();
  for (const category_t *category : categories) {
    method_list_t *methods =
        isMeta ? category->classMethods : category->instanceMethods;
    property_list_t *properties =
        isMeta ? category->classProperties : category->instanceProperties;
    if (!isMeta) {
      TRACE(Load, cls, "load: attach category %s(%s)", cls->name(),
            category->name);
      PRINT_IF(printClasses, "CLASS: attaching category %s(%s)", cls->name(),
               category->name);
    }
    if (!methods && !properties && !category->protocols)
      continue;
    fixupMethodList(methods);
    if (options.printReplacedMethods)
      printReplacements(cls, *category, methods);
    class_rw_ext_t *rwe = cls->data()->extAllocIfNeeded();
    rwe->methods.attachLists(methods);
    rwe->properties.attachLists(properties);
    rwe->protocols.attachLists(category->protocols);
    cls->data()->indexMethods(methods);
  }
}

void addCategory(category_t *category) {
  Class cls = category->cls;
  if (!cls->isRealized()) {
    auto *&waiting = unattachedCategories[cls];
    if (!waiting)
      waiting = new std::vector<category_t *>;
    waiting->push_back(category);
    return;
  }
  for (Class half : {cls, cls->ISA()})
    attachCategories(half, {&category, 1});
  allMethodsChanged(cls);
  allMethodsChanged(cls->ISA());
}

/// Moves the ivars up if the superclass is larger than the compiler saw.
static void reconcileInstanceVariables(Class cls) REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  size_t alignment = sizeof(void *);
  for (ivar_t &ivar : entries(rw->ro()->ivars))
    if (ivar.offset) // not an unnamed bit-field
      alignment = std::max(alignment, ivar.alignment());
  rw->instanceAlignment = std::max(alignment, AllocationQuantum);

  Class superclass = cls->getSuperclass();
  if (!superclass || cls->isMetaClass())
    return;
  rw->instanceAlignment =
      std::max(rw->instanceAlignment, superclass->data()->instanceAlignment);
  uint32_t start = rw->ro()->instanceStart,
           inherited = superclass->ro()->instanceSize;
  if (start >= inherited)
    return;

  auto slide = static_cast<int32_t>(roundUp(inherited - start, alignment));
  TRACE(Load, cls, "load: slide the ivars of %s by %d bytes", cls->name(),
        slide);
  PRINT_IF(
      printIvars,
      "IVARS: sliding ivars for class %s (superclass was %u bytes, now %u)",
      cls->name(), start, inherited);
  class_ro_t *ro = rw->make_ro_writeable();
  for (ivar_t &ivar : entries(ro->ivars))
    if (ivar.offset)
      *ivar.offset += slide;
  ro->instanceStart += slide;
  ro->instanceSize += slide;
}

void installClassData(Class cls, Class nonMetaClass, const class_ro_t *ro) {
  checkClassFitsInIsa(cls);
  auto *rw = new class_rw_t;
  rw->flags |= ro->flags & RO_META;
  rw->ro_or_rw_ext = reinterpret_cast<uintptr_t>(ro);
  rw->nonMetaClass = nonMetaClass;
  cls->bits.setData(rw);

  Class superclass = cls->getSuperclass();
  if (ro->flags & RO_META)
    cls->cache.setBit(FAST_CACHE_META);
  if (ro->flags & (RO_META | RO_REQUIRES_RAW_ISA) ||
      options.disableNonpointerIsa ||
      (superclass && !superclass->canAllocNonpointer()))
    cls->cache.setBit(FAST_CACHE_REQUIRES_RAW_ISA);

  reconcileInstanceVariables(cls);
  addToHierarchy(cls);
}

/// Makes the methods ready for lookup: the class's own, then its categories'.
static void methodizeClass(Class cls) REQUIRES(runtimeLock) {
  PRINT_IF(printClasses, "CLASS: methodizing class '%s'%s", cls->name(),
           cls->isMetaClass() ? " (meta)" : "");
  fixupMethodList(cls->ro()->baseMethodList);
  cls->data()->indexMethods(cls->ro()->baseMethodList);
  if (auto **waiting = unattachedCategories.find(cls->data()->nonMetaClass))
    attachCategories(cls, **waiting);
  updateFastPaths(cls);
}

void realizeClassWithoutSwift(Class cls) {
  if (cls->isMetaClass())
    cls = findClassOfMetaclass(cls);
  if (isMissingSuperclass(cls))
    _objc_fatal(
        "class %s cannot be used: a weakly linked superclass is missing",
        cls->name());
  if (Class superclass = cls->getSuperclass())
    realizeLocked(superclass);

  Class meta = cls->ISA();
  PRINT_IF(printClasses, "CLASS: realizing class '%s' %p %p", cls->name(), cls,
           cls->ro());
  installClassData(cls, cls, cls->ro());
  installClassData(meta, cls, meta->ro());
  TRACE(Load, cls, "load: realize %s at %p, metaclass %p, instance size %zu",
        cls->name(), cls, meta, cls->alignedInstanceSize());

  methodizeClass(cls);
  methodizeClass(meta);
  if (auto **waiting = unattachedCategories.find(cls)) {
    delete *waiting;
    unattachedCategories.erase(cls);
  }
  meta->changeInfo(0, RW_REALIZING);
  cls->changeInfo(0, RW_REALIZING);
}
