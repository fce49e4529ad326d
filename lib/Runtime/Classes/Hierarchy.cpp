#include "Classes/Hierarchy.h"

#include "Classes/Realize.h"
#include "Model/Selectors.h"

static PointerSet realizedClasses GUARDED_BY(runtimeLock);
static Class firstRootClass GUARDED_BY(runtimeLock);

/// The head of the list that holds `cls` and its siblings.
static Class &firstSibling(Class cls) REQUIRES(runtimeLock) {
  Class superclass = cls->getSuperclass();
  return superclass ? superclass->data()->firstSubclass : firstRootClass;
}

void addToHierarchy(Class cls) {
  realizedClasses[cls];
  cls->data()->nextSiblingClass = firstSibling(cls);
  firstSibling(cls) = cls;
}

void removeFromHierarchy(Class cls) {
  realizedClasses.erase(cls);
  Class *link = &firstSibling(cls);
  while (*link != cls)
    link = &(*link)->data()->nextSiblingClass;
  *link = cls->data()->nextSiblingClass;
}

bool isInHierarchy(const void *address) {
  return realizedClasses.find(address);
}

Method findOwnMethod(Class cls, SEL sel) {
  Method *method = cls->data()->methodsBySelector.find(sel);
  return method ? *method : nullptr;
}

Method findMethod(Class cls, SEL sel) {
  for (; cls; cls = cls->getSuperclass())
    if (Method method = findOwnMethod(cls, sel))
      return method;
  return nullptr;
}

/// A null selector stands for all of them.
static void refreshSubtree(Class cls, SEL sel, bool withFastPaths)
    REQUIRES(runtimeLock) {
  if (cls) {
    sel ? cls->cache.forget(sel) : cls->cache.forgetAll();
    if (withFastPaths)
      updateFastPaths(cls);
  }
  for (Class child = cls ? cls->data()->firstSubclass : firstRootClass; child;
       child = child->data()->nextSiblingClass)
    refreshSubtree(child, sel, withFastPaths);
}

void allMethodsChanged(Class cls) { refreshSubtree(cls, nullptr, true); }

void methodChanged(Class cls, SEL sel) {
  // A new resolver may know any of the methods that are cached as absent.
  if (sel == SELECTOR(resolveInstanceMethod) ||
      sel == SELECTOR(resolveClassMethod))
    allMethodsChanged(nullptr);
  else
    refreshSubtree(cls, sel, affectsFastPaths(sel));
}

void _objc_flush_caches(Class cls) {
  Guard guard(runtimeLock);
  if (cls)
    realizeLocked(cls);
  allMethodsChanged(cls);
  if (cls)
    allMethodsChanged(cls->ISA());
}

void reparent(Class cls, Class superclass) {
  removeFromHierarchy(cls);
  cls->superclass = superclass;
  addToHierarchy(cls);
  allMethodsChanged(cls);
}
