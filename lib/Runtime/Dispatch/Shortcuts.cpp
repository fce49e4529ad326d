// Common messages that are answered here unless the class overrides them.
#include "Dispatch/Lookup.h"

id objc_opt_self(id obj) {
  if (!obj || !classOf(obj)->hasCustomCore())
    return obj;
  return send(obj, SELECTOR(self));
}

Class objc_opt_class(id obj) {
  if (!obj)
    return nullptr;
  Class cls = classOf(obj);
  if (cls->hasCustomCore())
    return send<Class>(obj, SELECTOR(class_));
  return cls->isRealizedMetaClass() ? static_cast<Class>(obj) : cls;
}

BOOL objc_opt_isKindOfClass(id obj, Class cls) {
  if (!obj)
    return NO;
  if (classOf(obj)->hasCustomCore())
    return send<BOOL>(obj, SELECTOR(isKindOfClass), cls);
  return classOf(obj)->inheritsFrom(cls);
}

BOOL objc_opt_respondsToSelector(id obj, SEL sel) {
  if (!obj)
    return NO;
  if (classOf(obj)->hasCustomCore())
    return send<BOOL>(obj, SELECTOR(respondsToSelector), sel);
  return class_respondsToSelector(classOf(obj), sel);
}
