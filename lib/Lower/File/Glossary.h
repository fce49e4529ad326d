// Comments on what the output takes from the support header, under the names
// that readers are told to search for.

#ifndef OBJCREWRITE_LOWER_FILE_GLOSSARY_H
#define OBJCREWRITE_LOWER_FILE_GLOSSARY_H

#include "Lower/Query/ParsedFile.h"
#include "Source/Rope.h"

namespace objcrw {

/// The entries for the names of which `IsMentioned` holds.
Rope glossary(const ParsedFile &File,
              llvm::function_ref<bool(StringRef)> IsMentioned);

/// What the first use of each helper says about the runtime calls behind it.
llvm::StringMap<StringRef> helperNotes();

} // namespace objcrw

#endif
