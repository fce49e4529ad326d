#include "Model/Class.h"
#include "Support/Options.h"

#include <objc/objc-inline.h>

constinit Class objc_debug_taggedpointer_classes[16];
constinit Class objc_debug_taggedpointer_ext_classes[256];
const _objc_class_v2 *const *const _objc_inline_taggedClasses =
    reinterpret_cast<_objc_class_v2 **>(objc_debug_taggedpointer_classes);

static bool isValidTag(objc_tag_index_t tag) {
  return tag != OBJC_TAG_RESERVED_7 && tag <= OBJC_TAG_Last52BitPayload;
}

bool _objc_taggedPointersEnabled() { return !options.disableTaggedPointers; }

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  if (!isValidTag(tag))
    _objc_fatal("tag index %u is invalid", tag);
  Class &slot = classSlotForTag(tag);
  if (cls && slot && slot != cls)
    _objc_fatal("tag index %u is used by both %s and %s", tag, slot->name(),
                cls->name());
  slot = cls;
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
  return isValidTag(tag) ? classSlotForTag(tag) : nullptr;
}
