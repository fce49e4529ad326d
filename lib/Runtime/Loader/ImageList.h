#pragma once

#include "Loader/DynamicLinker.h"
#include "Model/Class.h"

/// Records the image, unless its file is known. Says whether it was new.
bool addImage(const FoundImage &image) REQUIRES(runtimeLock);
/// The image of a file that has been added, or null.
const objc_image_t *knownImageOf(const MappedFile *file) EXCLUDES(runtimeLock);
