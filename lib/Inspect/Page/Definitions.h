// Where generated C++, or the support header, declares a name. It goes by the
// tokens alone, which is enough for the few shapes that we write.

#ifndef OBJCREWRITE_INSPECT_PAGE_DEFINITIONS_H
#define OBJCREWRITE_INSPECT_PAGE_DEFINITIONS_H

#include "Highlight.h"
#include "llvm/ADT/StringMap.h"

namespace objcrw::inspect {

struct Definition {
  /// The name, inside the text.
  llvm::StringRef Name;
  /// From the start of its line to the end of the declaration, or of a long
  /// one's first part.
  llvm::StringRef Lines;
  /// Whether it has a body or a value.
  bool IsWhole = false;
};

std::vector<Definition>
findDefinitions(llvm::StringRef Text, llvm::ArrayRef<Lexeme> Lexemes,
                llvm::function_ref<bool(llvm::StringRef)> IsWanted);

/// What the headers in `Folder` declare, with the comments, by unqualified
/// name.
llvm::StringMap<std::string> readSupportHeaders(llvm::StringRef Folder);

} // namespace objcrw::inspect

#endif
