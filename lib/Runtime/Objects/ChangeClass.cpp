#include "Dispatch/Initialize.h"

Class object_setClass(id obj, Class cls) {
  if (!obj || !cls)
    return nullptr;
  if (!hasStorage(obj))
    _objc_fatal("object_setClass: %p is a tagged pointer", obj);
  // A weak load holds a lock, under which +initialize must not start.
  initializeClass(cls);
  return obj->changeIsa(cls);
}
