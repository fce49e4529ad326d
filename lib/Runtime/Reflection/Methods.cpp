// Finding, adding and swapping methods.
#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Lookup.h"
#include "Support/CopiedList.h"

#include <optional>

static Method findRealizedMethod(Class cls, SEL sel) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  return findMethod(cls, sel);
}

Method class_getInstanceMethod(Class cls, SEL name) {
  if (!cls || !name)
    return nullptr;
  if (Method method = findRealizedMethod(cls, name))
    return method;
  resolveMethod(cls, name);
  return findRealizedMethod(cls, name);
}

Method class_getClassMethod(Class cls, SEL name) {
  if (!cls)
    return nullptr;
  return class_getInstanceMethod(
      realized(cls)->isMetaClass() ? cls : cls->ISA(), name);
}

Method *class_copyMethodList(Class cls, unsigned *outCount) {
  std::vector<Method> methods;
  if (cls) {
    Guard guard(runtimeLock);
    realizeLocked(cls);
    methods = cls->data()->methods().all();
  }
  return copiedList(methods, outCount);
}

/// Returns the implementation that the class itself already had, if it had the
/// method. A null one hides the superclass's, and its message is forwarded.
static std::optional<IMP> addMethod(Class cls, SEL name, IMP imp,
                                    const char *types, bool replace) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  std::optional<IMP> previous;
  if (Method method = findOwnMethod(cls, name)) {
    previous = method->loadImp();
    if (!replace)
      return previous;
    method->storeImp(imp);
  } else {
    class_rw_t *rw = cls->data();
    rw->addMethod({name, rw->copyString(types ? types : ""), imp});
  }
  methodChanged(cls, name);
  return previous;
}

BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types) {
  return cls && name && !addMethod(cls, name, imp, types, false);
}

IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types) {
  return cls && name ? addMethod(cls, name, imp, types, true).value_or(nullptr)
                     : nullptr;
}

// A method does not know its class, so these two tell every class.

IMP method_setImplementation(Method m, IMP imp) {
  if (!m || !imp)
    return nullptr;
  Guard guard(runtimeLock);
  IMP previous = m->loadImp();
  m->storeImp(imp);
  methodChanged(nullptr, m->name);
  return previous;
}

void method_exchangeImplementations(Method m1, Method m2) {
  if (!m1 || !m2)
    return;
  Guard guard(runtimeLock);
  IMP first = m1->loadImp();
  m1->storeImp(m2->loadImp());
  m2->storeImp(first);
  // Swizzling makes m2's code call m2's selector to reach the original. A
  // sender can only find that code by taking the lock, after both are done.
  methodChanged(nullptr, m1->name);
  methodChanged(nullptr, m2->name);
}

SEL method_getName(Method m) { return m ? m->name : nullptr; }

IMP method_getImplementation(Method m) { return m ? m->loadImp() : nullptr; }

const char *method_getTypeEncoding(Method m) { return m ? m->types : nullptr; }

objc_method_description *method_getDescription(Method m) {
  return reinterpret_cast<objc_method_description *>(m);
}
