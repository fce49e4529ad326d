// The loaded images, and which class came from which.
#include "Loader/ImageList.h"

#include "Classes/ClassTable.h"
#include "Support/CopiedList.h"

#include <cstring>

namespace {

constinit std::vector<FoundImage> images GUARDED_BY(runtimeLock);

const objc_image_t *findImage(const MappedFile *file) REQUIRES(runtimeLock) {
  for (const FoundImage &image : images)
    if (image.file == file)
      return image.index.sections;
  return nullptr;
}

BOOL findImageName(Class cls, const char **outImageName) {
  // Not the class's own address: the executable may hold a copy of it.
  const MappedFile *file = fileContaining(cls->name());
  *outImageName = file ? pathOf(file) : nullptr;
  return file != nullptr;
}

constinit std::atomic<objc_hook_getImageName> imageNameHook = findImageName;

} // namespace

bool addImage(const FoundImage &image) {
  if (findImage(image.file))
    return false;
  images.push_back(image);
  return true;
}

const objc_image_t *knownImageOf(const MappedFile *file) {
  Guard guard(runtimeLock);
  return findImage(file);
}

const char **objc_copyImageNames(unsigned *outCount) {
  Guard guard(runtimeLock);
  std::vector<const char *> names;
  names.reserve(images.size());
  for (const FoundImage &image : images)
    names.push_back(pathOf(image.file));
  return copiedList(names, outCount);
}

const char **objc_copyClassNamesForImage(const char *image,
                                         unsigned *outCount) {
  Guard guard(runtimeLock);
  std::vector<const char *> names;
  for (const FoundImage &candidate : images)
    if (image && !strcmp(pathOf(candidate.file), image))
      for (Class cls : candidate.index.sections->classes)
        if (cls && !isMissingSuperclass(cls))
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
