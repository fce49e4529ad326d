// What the names that the rewriter makes up, or calls, stand for.

#ifndef OBJCREWRITE_INSPECT_PAGE_GLOSSARY_H
#define OBJCREWRITE_INSPECT_PAGE_GLOSSARY_H

#include "llvm/ADT/StringRef.h"

namespace objcrw::inspect {

/// One line, or nothing if the name is not of a kind that we generate.
llvm::StringRef explainName(llvm::StringRef Name);

} // namespace objcrw::inspect

#endif
