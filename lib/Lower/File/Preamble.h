// The first lines of the output. They say what the rewriter assumed, so that
// the support header can check that the C++ compiler agrees.

#ifndef OBJCREWRITE_LOWER_FILE_PREAMBLE_H
#define OBJCREWRITE_LOWER_FILE_PREAMBLE_H

#include "Lower/Query/ParsedFile.h"
#include "Source/Rope.h"

namespace objcrw {

Rope preamble(const ParsedFile &File);

} // namespace objcrw

#endif
