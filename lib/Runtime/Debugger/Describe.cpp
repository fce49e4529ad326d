// What the debugger scripts call.
#include "ABI/MethodEncoding.h"
#include "Dispatch/Lookup.h"
#include "Objects/Autorelease.h"

#include <cstdio>
#include <string>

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

/// The calling thread's. With no pool yet, it is a page whose `next` is null.
OBJC_EXPORT AutoreleasePoolPage *objc_debug_hotPoolPage() {
  return threadPool.hotPage;
}

/// One letter for the type of the result, and one for each argument after _cmd.
/// It is empty if the object has no such method, and lasts until the next call.
OBJC_EXPORT const char *objc_debug_typeLetters(id obj, SEL sel) {
  static std::string letters;
  letters.clear();
  const char *types =
      method_getTypeEncoding(class_getInstanceMethod(classOf(obj), sel));
  for (const objcabi::EncodedType &type :
       objcabi::readMethodEncoding(types ? types : ""))
    letters += type.code;
  if (!letters.empty())
    letters.erase(1, 2);
  return letters.c_str();
}
