// Where to break a line of code that is too long to read.

#ifndef OBJCREWRITE_SOURCE_LINEBREAKS_H
#define OBJCREWRITE_SOURCE_LINEBREAKS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace objcrw {

/// A line that is wider than the first is broken into lines of the second.
constexpr size_t WidestLine = 160, BrokenLine = 120;

struct LineBreak {
  size_t Offset;
  /// How many steps the next line is indented beyond the first.
  unsigned Level;
};

/// `Line` has letters in place of comments, and of whatever else has to stay in
/// one piece. Its string literals may be as they are.
llvm::SmallVector<LineBreak> findBreaks(llvm::StringRef Line);

/// `Text` with its long lines broken between words, for a comment.
std::string breakWords(llvm::StringRef Text, size_t Margin);

} // namespace objcrw

#endif
