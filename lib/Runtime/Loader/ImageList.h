#pragma once

#include "Loader/Image.h"

/// Records the image and keeps it mapped for good, since classes, caches and
/// categories will point into it. Returns its path, or null if it was known.
const char *addImage(const objc_image_t *image) EXCLUDES(runtimeLock);
