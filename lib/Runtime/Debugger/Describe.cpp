// What the debugger scripts call.
#include "Dispatch/Lookup.h"

#include <cstdio>

static id sendIfUnderstood(id obj, const char *name) {
  SEL sel = sel_registerName(name);
  return obj && findImp(classOf(obj), sel) ? send(obj, sel) : nullptr;
}

/// The text for `po`. It lasts until the next call, or the current pool's end.
OBJC_EXPORT const char *_NSPrintForDebugger(id obj) {
  if (!obj)
    return "nil";
  id description = sendIfUnderstood(obj, "debugDescription");
  if (id text = sendIfUnderstood(description, "UTF8String"))
    return reinterpret_cast<const char *>(text);
  if (object_isClass(obj))
    return static_cast<Class>(obj)->name();
  static char plain[256];
  snprintf(plain, sizeof plain, "<%s: %p>", classOf(obj)->name(), obj);
  return plain;
}
