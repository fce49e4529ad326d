// Pragmas that reach beyond their own line, and that the output cannot follow.

#ifndef OBJCREWRITE_LOWER_FILE_PRAGMAS_H
#define OBJCREWRITE_LOWER_FILE_PRAGMAS_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

/// Reports each of the user's pragmas that has no faithful C++.
void checkPragmas(const ParsedFile &File);
/// The kept headers that were read under the user's `#pragma pack` or under
/// `-fpack-struct`, with the alignment that it allows.
llvm::DenseMap<const Header *, unsigned>
findPackedHeaders(const ParsedFile &File);

} // namespace objcrw

#endif
