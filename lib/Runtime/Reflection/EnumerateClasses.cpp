// objc_enumerateClasses.
#include "Model/BlockLayout.h"
#include "Model/Class.h"

#include <dlfcn.h>

static bool findImage(const void *address, dl_find_object &image) {
  return _dl_find_object(const_cast<void *>(address), &image) == 0;
}

static bool isFromImage(Class cls, const void *image) {
  // Not the class's own address: the executable may hold a copy of it.
  dl_find_object own;
  if (!findImage(cls->name(), own))
    return image == OBJC_DYNAMIC_CLASSES;
  return image == own.dlfo_link_map || image == own.dlfo_map_start;
}

static bool conforms(Class cls, Protocol *protocol) {
  for (; cls; cls = cls->getSuperclass())
    if (class_conformsToProtocol(cls, protocol))
      return true;
  return false;
}

OBJC_EXPORT NEVER_INLINE void
objc_enumerateClasses(const void *image, const char *namePrefix,
                      Protocol *conformingTo, Class subclassing, void *block) {
  if (dl_find_object caller;
      !image && findImage(__builtin_return_address(0), caller))
    image = caller.dlfo_link_map;
  auto *visit = reinterpret_cast<void (*)(void *, Class, BOOL *)>(
      reinterpret_cast<void *>(static_cast<Block_layout *>(block)->invoke));
  unsigned count = 0;
  Class *classes = objc_copyClassList(&count);
  ScopeExit cleanUp([classes] { free(static_cast<void *>(classes)); });
  BOOL stop = NO;
  for (Class cls : std::span(classes, count)) {
    if (isFromImage(cls, image) &&
        std::string_view(cls->name())
            .starts_with(namePrefix ? namePrefix : "") &&
        (!conformingTo || conforms(cls, conformingTo)) &&
        (!subclassing ||
         (cls != subclassing && cls->inheritsFrom(subclassing))))
      visit(block, cls, &stop);
    if (stop)
      return;
  }
}
