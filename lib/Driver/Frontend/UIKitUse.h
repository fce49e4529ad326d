// Whether a command that names no system is for iOS all the same.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_UIKITUSE_H
#define OBJCREWRITE_DRIVER_FRONTEND_UIKITUSE_H

#include "Driver/Frontend/CommandLine.h"

namespace objcrw {

/// Whether it has `-framework UIKit`, or an input that imports UIKit outside
/// any conditional, itself or through the headers beside it.
bool findUseOfUIKit(const CommandLine &Line);

} // namespace objcrw

#endif
