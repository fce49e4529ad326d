// Calling +load.
#pragma once

#include "Loader/Image.h"
#include "Model/Class.h"

/// Notes which of a newly mapped image's classes still need their +load.
void noteClassesWithLoad(const objc_image_t &image) REQUIRES(runtimeLock);

/// Calls the image's +load methods: superclasses before subclasses, whatever
/// their images, and then categories. Inside another +load, it leaves them to
/// be called when that has returned.
void load_images(const objc_image_t &image) EXCLUDES(runtimeLock);
