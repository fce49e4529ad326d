#include "Classes/Realize.h"

#include "Classes/ClassTable.h"
#include "Classes/Hierarchy.h"
#include "Model/Selectors.h"
#include "Model/Trace.h"

static PointerMap<std::vector<category_t *> *>
    unattachedCategories GUARDED_BY(runtimeLock);

/// Each list goes in backwards, so that introspection, which reads from the
/// end, shows the newest list first and each list in its own order.
static void attachLists(class_rw_t *rw, method_list_t *methodList,
                        property_list_t *propertyList,
                        protocol_list_t *protocolList) REQUIRES(runtimeLock) {
  Guard guard(selectorLock);
  std::span methods = entries(methodList);
  for (size_t i = methods.size(); i-- > 0;) {
    uniqueSelector(methods[i].name);
    rw->addMethod(&methods[i]);
  }
  std::span properties = entries(propertyList);
  for (size_t i = properties.size(); i-- > 0;)
    rw->properties.push_back(&properties[i]);
  std::span protocols = entries(protocolList);
  rw->protocols.insert(rw->protocols.end(), protocols.rbegin(),
                       protocols.rend());
}

static void attachCategory(category_t *category) REQUIRES(runtimeLock) {
  Class cls = category->cls;
  TRACE(Load, cls, "load: attach category %s(%s)", cls->name(), category->name);
  attachLists(cls->data(), category->instanceMethods,
              category->instanceProperties, category->protocols);
  attachLists(cls->ISA()->data(), category->classMethods,
              category->classProperties, category->protocols);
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
  attachCategory(category);
  allMethodsChanged(cls);
  allMethodsChanged(cls->ISA());
}

/// Moves the ivars up if the superclass is larger than the compiler saw.
static void layOutIvars(Class cls) REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  size_t alignment = sizeof(void *);
  for (ivar_t &ivar : entries(rw->ro.ivars)) {
    if (!ivar.offset) // an unnamed bit-field
      continue;
    rw->ivars.push_back(&ivar);
    alignment = std::max(alignment, ivar.alignment());
  }
  rw->instanceAlignment = std::max(alignment, AllocationQuantum);

  Class superclass = cls->getSuperclass();
  if (!superclass || cls->isMetaClass())
    return;
  const class_rw_t *inherited = superclass->data();
  rw->instanceAlignment =
      std::max(rw->instanceAlignment, inherited->instanceAlignment);
  if (rw->ro.instanceStart >= inherited->ro.instanceSize)
    return;

  auto slide = static_cast<int32_t>(
      roundUp(inherited->ro.instanceSize - rw->ro.instanceStart, alignment));
  TRACE(Load, cls, "load: slide the ivars of %s by %d bytes", cls->name(),
        slide);
  for (Ivar ivar : rw->ivars)
    *ivar->offset += slide;
  rw->ro.instanceStart += slide;
  rw->ro.instanceSize += slide;
}

void installClassData(Class cls, Class nonMetaClass, const class_ro_t &ro) {
  checkClassFitsInIsa(cls);
  auto *rw = new class_rw_t;
  rw->ro = ro;
  rw->nonMetaClass = nonMetaClass;
  rw->version = ro.flags & RO_META ? 7 : 0; // as objc4 has it
  cls->bits.store(rw, std::memory_order_release);

  Class superclass = cls->getSuperclass();
  if (ro.flags & RO_META)
    cls->set(FAST_META);
  if (ro.flags & (RO_META | RO_REQUIRES_RAW_ISA) ||
      options.disableNonpointerIsa ||
      (superclass && !superclass->canAllocNonpointer()))
    cls->set(FAST_REQUIRES_RAW_ISA);

  layOutIvars(cls);
  attachLists(rw, ro.baseMethods, ro.baseProperties, ro.baseProtocols);
  addToHierarchy(cls);
}

void realizeLocked(Class cls) {
  if (cls->isRealized())
    return;
  if (cls->isMetaClass())
    cls = findClassOfMetaclass(cls);
  if (isMissingSuperclass(cls))
    _objc_fatal(
        "class %s cannot be used: a weakly linked superclass is missing",
        cls->name());
  if (Class superclass = cls->getSuperclass())
    realizeLocked(superclass);

  Class meta = cls->ISA();
  installClassData(cls, cls, *cls->ro());
  installClassData(meta, cls, *meta->ro());
  TRACE(Load, cls, "load: realize %s at %p, metaclass %p, instance size %zu",
        cls->name(), cls, meta, cls->alignedInstanceSize());

  if (auto **waiting = unattachedCategories.find(cls)) {
    for (category_t *category : **waiting)
      attachCategory(category);
    delete *waiting;
    unattachedCategories.erase(cls);
  }

  updateFastPaths(cls);
  updateFastPaths(meta);
  meta->set(FAST_REALIZED);
  cls->set(FAST_REALIZED);
}
