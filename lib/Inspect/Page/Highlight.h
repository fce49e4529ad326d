// Syntax highlighting, by Clang's lexer.

#ifndef OBJCREWRITE_INSPECT_PAGE_HIGHLIGHT_H
#define OBJCREWRITE_INSPECT_PAGE_HIGHLIGHT_H

#include "clang/Basic/LangOptions.h"

namespace objcrw::inspect {

struct Lexeme {
  enum class Kind : uint8_t {
    Other,
    Name,
    Keyword,
    Comment,
    String,
    Number,
    Directive,
  };
  size_t Begin = 0;
  size_t End = 0;
  Kind Is = Kind::Other;
};

/// The dialect of what the rewriter writes.
clang::LangOptions outputLanguage();

/// The tokens and comments of `Text`, in order. A null byte must follow `Text`.
std::vector<Lexeme> highlight(llvm::StringRef Text,
                              const clang::LangOptions &Language);

} // namespace objcrw::inspect

#endif
