// The layouts, for debuggers and for programs that study the runtime.
#include "Model/Class.h"
#include "Model/PoolPage.h"

#pragma clang diagnostic ignored "-Winvalid-offsetof"
static_assert(offsetof(objc_class, bits) == 32 &&
                  offsetof(class_rw_t, ro_or_rw_ext) == 8 &&
                  offsetof(class_ro_t, name) == 24,
              "the debugger scripts read these");

OBJC_EXPORT const uintptr_t objc_debug_isa_class_mask = ISA_MASK;
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_mask = ISA_MAGIC_MASK;
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_value = ISA_MAGIC_VALUE;

#define DESCRIBE_FIELD(name, low, width) #name ":" #width " "
OBJC_EXPORT const char objc_debug_isa_fields[] =
    ISA_LAYOUT(FIELDS)(DESCRIBE_FIELD);

OBJC_EXPORT const uintptr_t objc_debug_class_rw_data_mask = FAST_DATA_MASK;

#define TAGGED(Type, name, value)                                              \
  OBJC_EXPORT const Type objc_debug_taggedpointer_##name = value
TAGGED(uintptr_t, obfuscator, 0);
TAGGED(uintptr_t, mask, _OBJC_TAG_MASK);
TAGGED(unsigned, slot_shift, 60);
TAGGED(uintptr_t, slot_mask, 0xf);
TAGGED(unsigned, payload_lshift, 4);
TAGGED(unsigned, payload_rshift, 7);
TAGGED(uintptr_t, ext_mask, _OBJC_TAG_EXT_MASK);
TAGGED(unsigned, ext_slot_shift, 52);
TAGGED(uintptr_t, ext_slot_mask, 0xff);
TAGGED(unsigned, ext_payload_lshift, 12);
TAGGED(unsigned, ext_payload_rshift, 15);

#define PAGE_OFFSET(name, value)                                               \
  OBJC_EXPORT const uint32_t objc_debug_autoreleasepoolpage_##name##_offset =  \
      value
#define PAGE_FIELD(name) PAGE_OFFSET(name, offsetof(AutoreleasePoolPage, name))
PAGE_FIELD(magic);
PAGE_FIELD(next);
PAGE_FIELD(thread);
PAGE_FIELD(parent);
PAGE_FIELD(child);
PAGE_FIELD(depth);
PAGE_FIELD(hiwat);
PAGE_OFFSET(begin, sizeof(AutoreleasePoolPage));
