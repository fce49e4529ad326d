#pragma once

#include "Unicode/Transform.h"
#include <optional>

namespace foundation {

/// Looks for one piece of text, in time that does not depend on how much text
/// lies beyond the match. Unless it is literal, a match covers whole
/// characters: "e" is not found in an "e" with a combining accent.
class Search {
public:
  Search(std::u16string_view target, Folding folding)
      : target(fold(target, folding)), folding(folding) {}

  std::optional<Span> first(std::u16string_view text) const;
  std::optional<Span> last(std::u16string_view text) const;
  std::optional<Span> prefix(std::u16string_view text) const;
  std::optional<Span> suffix(std::u16string_view text) const;

private:
  bool isBoundary(std::u16string_view text, size_t index) const;
  std::optional<Span> matchAt(std::u16string_view text, size_t begin) const;

  std::u16string target;
  Folding folding;
};

} // namespace foundation
