// File-scope names that Objective-C allows side by side and C++ does not.
//
//   id objc_retain();   ->   id objc_retain_2() __asm__("objc_retain");

#ifndef OBJCREWRITE_LOWER_FILE_COLLISIONS_H
#define OBJCREWRITE_LOWER_FILE_COLLISIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Renames what would collide with the support header or with each other.
void resolveCollisions(Lowering &L);

} // namespace objcrw

#endif
