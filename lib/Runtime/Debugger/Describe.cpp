// What the debugger scripts call, and the layout that they read.
#include "Dispatch/Lookup.h"

#include <cstdio>

#pragma clang diagnostic ignored "-Winvalid-offsetof"
static_assert(offsetof(objc_class, bits) == 32 &&
                  offsetof(class_rw_t, ro) == 8 &&
                  offsetof(class_ro_t, name) == 24,
              "objc_isa.py finds a class's name by these");

OBJC_EXPORT const uintptr_t objc_debug_isa_class_mask = ISA_MASK;
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_mask = ISA_MAGIC_MASK;
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_value = ISA_MAGIC_VALUE;

#define DESCRIBE_FIELD(name, low, width) #name ":" #width " "
OBJC_EXPORT const char objc_debug_isa_fields[] =
    ISA_LAYOUT(FIELDS)(DESCRIBE_FIELD);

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
