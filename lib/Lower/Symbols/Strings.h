// Constant strings, each of which is one variable at the top of the file.
//
//   @"Ada"   ->   STR_Ada

#ifndef OBJCREWRITE_LOWER_SYMBOLS_STRINGS_H
#define OBJCREWRITE_LOWER_SYMBOLS_STRINGS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The variable that is the constant string of these bytes.
std::string stringObject(Lowering &L, StringRef Bytes);

} // namespace objcrw

#endif
