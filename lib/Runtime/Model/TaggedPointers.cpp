#include "Model/Class.h"
#include "Support/Options.h"

constinit Class objc_tag_classes[8];

bool _objc_taggedPointersEnabled() { return !options.disableTaggedPointers; }

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  if (tag >= std::size(objc_tag_classes))
    _objc_fatal("tag index %u is invalid", tag);
  Class &slot = objc_tag_classes[tag];
  if (cls && slot && slot != cls)
    _objc_fatal("tag index %u is used by both %s and %s", tag, slot->name(),
                cls->name());
  slot = cls;
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
  return tag < std::size(objc_tag_classes) ? objc_tag_classes[tag] : nullptr;
}
