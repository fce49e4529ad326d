#include "Unicode/Search.h"

namespace foundation {

bool Search::isBoundary(std::u16string_view text, size_t index) const {
  if (index == 0 || index == text.size() || text[index] < 0x80 ||
      !folding.any())
    return true;
  if (splitsPair(text, index))
    return false;
  bool joinsMarks = folding.composition || folding.diacritics;
  return !joinsMarks || !extendsCharacter(nextCodePoint(text, index));
}

// Folds the text one character at a time, so that a match has a place in it.
std::optional<Span> Search::matchAt(std::u16string_view text,
                                    size_t begin) const {
  if (target.empty() || !isBoundary(text, begin))
    return std::nullopt;
  size_t end = begin;
  for (std::u16string_view rest = target; !rest.empty();) {
    if (end == text.size())
      return std::nullopt;
    size_t start = end++;
    while (!isBoundary(text, end))
      ++end;
    if (end == start + 1 && (text[start] < 0x80 || !folding.any())) {
      if (rest.front() !=
          (folding.letterCase ? lowerASCII(text[start]) : text[start]))
        return std::nullopt;
      rest.remove_prefix(1);
      continue;
    }
    std::u16string character = fold(text.substr(start, end - start), folding);
    if (!rest.starts_with(character))
      return std::nullopt;
    rest.remove_prefix(character.size());
  }
  return Span{begin, end};
}

std::optional<Span> Search::first(std::u16string_view text) const {
  for (size_t begin = 0; begin < text.size(); ++begin)
    if (auto match = matchAt(text, begin))
      return match;
  return std::nullopt;
}

std::optional<Span> Search::last(std::u16string_view text) const {
  for (size_t begin = text.size(); begin-- > 0;)
    if (auto match = matchAt(text, begin))
      return match;
  return std::nullopt;
}

std::optional<Span> Search::prefix(std::u16string_view text) const {
  return matchAt(text, 0);
}

std::optional<Span> Search::suffix(std::u16string_view text) const {
  size_t begin = text.size();
  for (size_t foldedLength = 0; foldedLength < target.size() && begin > 0;) {
    size_t end = begin--;
    while (!isBoundary(text, begin))
      --begin;
    foldedLength += fold(text.substr(begin, end - begin), folding).size();
  }
  auto match = matchAt(text, begin);
  return match && match->end == text.size() ? match : std::nullopt;
}

} // namespace foundation
