// The loaded images, and which class came from which.
#include "Loader/ImageList.h"

#include "Model/Class.h"
#include "Support/CopiedList.h"

#include <cstring>
#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>

namespace {

struct LoadedImage {
  const link_map *object;
  const objc_image_t *sections;
};

constinit std::vector<LoadedImage> images GUARDED_BY(runtimeLock);

const link_map *objectContaining(const void *address) {
  dl_find_object found;
  return _dl_find_object(const_cast<void *>(address), &found) == 0
             ? found.dlfo_link_map
             : nullptr;
}

bool isExecutable(const link_map *object) { return !*object->l_name; }

const char *pathOf(const link_map *object) {
  return isExecutable(object)
             ? reinterpret_cast<const char *>(getauxval(AT_EXECFN))
             : object->l_name;
}

BOOL findImageName(Class cls, const char **outImageName) {
  // Not the class's own address: the executable may hold a copy of it.
  const link_map *object = objectContaining(cls->name());
  *outImageName = object ? pathOf(object) : nullptr;
  return object != nullptr;
}

constinit std::atomic<objc_hook_getImageName> imageNameHook = findImageName;

} // namespace

const char *addImage(const objc_image_t *image) {
  const link_map *object = objectContaining(image);
  {
    Guard guard(runtimeLock);
    for (const LoadedImage &known : images)
      if (known.object == object) // it was linked with two start objects
        return nullptr;
    images.push_back({object, image});
  }
  if (!isExecutable(object))
    dlopen(object->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
  return pathOf(object);
}

const char **objc_copyImageNames(unsigned *outCount) {
  Guard guard(runtimeLock);
  std::vector<const char *> names;
  names.reserve(images.size());
  for (const LoadedImage &image : images)
    names.push_back(pathOf(image.object));
  return copiedList(names, outCount);
}

const char **objc_copyClassNamesForImage(const char *image,
                                         unsigned *outCount) {
  Guard guard(runtimeLock);
  std::vector<const char *> names;
  for (const LoadedImage &candidate : images)
    if (image && !strcmp(pathOf(candidate.object), image))
      for (Class cls : candidate.sections->classes)
        if (cls)
          names.push_back(cls->name());
  return copiedList(names, outCount);
}

const char *class_getImageName(Class cls) {
  const char *name = nullptr;
  return cls && imageNameHook.load()(cls, &name) ? name : nullptr;
}

void objc_setHook_getImageName(objc_hook_getImageName newValue,
                               objc_hook_getImageName *outOldValue) {
  // The new hook may call the old one as soon as it is installed.
  Guard guard(runtimeLock);
  *outOldValue = imageNameHook;
  imageNameHook = newValue;
}
