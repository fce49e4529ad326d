// Loading an image. The dynamic linker runs the start objects, one at a time
// and dependencies first. For each image, in this order:
//
//  1. Selector references become selectors.
//  2. Protocols are registered, and references to them made canonical.
//  3. Classes are listed, but not touched until they are used.
//  4. Categories are attached, or wait for their classes.
//  5. +load runs: superclasses before subclasses, then categories.
#include "Builtins/Builtins.h"
#include "Classes/ClassTable.h"
#include "Classes/Realize.h"
#include "Dispatch/Lookup.h"
#include "Exceptions/Throw.h"
#include "Loader/Fork.h"
#include "Loader/ImageList.h"
#include "Model/Trace.h"
#include "Reflection/Protocols.h"

#include <cstring>
#include <ios>

namespace {

struct LoadMethod {
  Class cls;
  IMP imp;
  const char *category;
};

void readImage(const objc_image_t &image) REQUIRES(runtimeLock) {
  {
    Guard guard(selectorLock);
    for (SEL &reference : image.selectorReferences)
      uniqueSelector(reference);
  }
  for (Protocol *protocol : image.protocols)
    if (protocol)
      addProtocol(protocol);
  for (Protocol *&reference : image.protocolReferences)
    if (reference)
      reference = addProtocol(reference);

  for (Class cls : image.classes)
    checkClassFitsInIsa(cls);
  addCompiledClasses(image.classes);
  // A category's class is null if it is weakly linked and missing.
  for (category_t *category : image.categories)
    if (category && category->cls)
      addCategory(category);
}

/// +load is called directly: it is neither inherited nor overridden.
IMP findLoadMethod(method_list_t *classMethods) {
  for (const method_t &method : entries(classMethods))
    if (!strcmp(sel_getName(method.name), "load"))
      return method.imp;
  return nullptr;
}

void scheduleClass(Class cls, PointerSet &pending,
                   std::vector<LoadMethod> &schedule) REQUIRES(runtimeLock) {
  if (!cls)
    return;
  scheduleClass(cls->getSuperclass(), pending, schedule);
  // Two images list a class if one's definition has replaced the other's.
  if (!pending.erase(cls) || cls->hasInfo(RW_LOADED))
    return;
  cls->setInfo(RW_LOADED);
  if (IMP imp = findLoadMethod(cls->ISA()->ro()->baseMethodList))
    schedule.push_back({cls, imp, nullptr});
}

bool realizeIfPresent(Class cls) REQUIRES(runtimeLock) {
  if (!cls || isMissingSuperclass(cls))
    return false;
  realizeLocked(cls);
  return true;
}

std::vector<LoadMethod> scheduleLoadMethods(const objc_image_t &image)
    REQUIRES(runtimeLock) {
  std::vector<LoadMethod> schedule;
  PointerSet pending;
  for (Class cls : image.classesWithLoad)
    if (realizeIfPresent(cls))
      pending[cls];
  for (Class cls : image.classesWithLoad)
    scheduleClass(cls, pending, schedule);
  pending.clear();

  for (category_t *category : image.categoriesWithLoad)
    if (category && realizeIfPresent(category->cls))
      if (IMP imp = findLoadMethod(category->classMethods))
        schedule.push_back({category->cls, imp, category->name});
  return schedule;
}

void callLoadMethod(const LoadMethod &method) {
  if (method.category)
    TRACE(Load, method.cls, "load: +[%s(%s) load]", method.cls->name(),
          method.category);
  else
    TRACE(Load, method.cls, "load: +[%s load]", method.cls->name());
  void *pool = objc_autoreleasePoolPush();
  callImp<void>(method.imp, method.cls, SELECTOR(load));
  objc_autoreleasePoolPop(pool);
}

} // namespace

/// Runs before any start object, since every image depends on the runtime.
[[gnu::constructor]] static void _objc_init() {
  readOptions();
  defineNSObject();
  defineProtocolClass();
  defineBlockClasses();
  installTerminateHandler();
  installForkHandlers();
}

void _objc_load_image(const objc_image_t *image) {
  const char *path = addImage(image);
  if (!path)
    return;
  TRACE(Load, nullptr, "load: image %s", path);
  std::vector<LoadMethod> schedule;
  {
    Guard guard(runtimeLock);
    readImage(*image);
    schedule = scheduleLoadMethods(*image);
  }
  if (schedule.empty())
    return;
  // +load comes before the constructor that <iostream> adds to its file.
  std::ios_base::Init standardStreams;
  for (const LoadMethod &method : schedule)
    callLoadMethod(method);
}
