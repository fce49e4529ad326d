#include "Unicode/CodePointSet.h"

#include "Unicode/ICU.h"
#include "Unicode/UTF16.h"
#include <algorithm>
#include <unicode/uset.h>

namespace foundation {

CodePointSet::CodePointSet(char32_t begin, char32_t end) {
  if (begin < end)
    edges = {begin, end};
}

CodePointSet CodePointSet::ofText(std::u16string_view text) {
  std::vector<char32_t> members;
  for (size_t index = 0; index < text.size();)
    members.push_back(nextCodePoint(text, index));
  std::sort(members.begin(), members.end());
  members.erase(std::unique(members.begin(), members.end()), members.end());
  CodePointSet result;
  for (char32_t member : members)
    result.append(member);
  return result;
}

CodePointSet CodePointSet::ofPattern(std::u16string_view pattern) {
  UErrorCode status = U_ZERO_ERROR;
  USet *set =
      ICU(uset_openPattern)(pattern.data(), icuLength(pattern.size()), &status);
  requireSuccess(status);
  CodePointSet result;
  for (int32_t i = 0, count = ICU(uset_getItemCount)(set); i < count; ++i) {
    UChar32 first, last;
    ICU(uset_getItem)(set, i, &first, &last, nullptr, 0, &status);
    result.edges.push_back(first);
    result.edges.push_back(last + 1);
  }
  ICU(uset_close)(set);
  return result;
}

bool CodePointSet::contains(char32_t c) const {
  return (std::upper_bound(edges.begin(), edges.end(), c) - edges.begin()) % 2;
}

size_t CodePointSet::hash() const {
  return std::hash<std::u32string_view>()({edges.data(), edges.size()});
}

void CodePointSet::append(char32_t c) {
  if (!edges.empty() && edges.back() == c)
    edges.back() = c + 1;
  else
    edges.insert(edges.end(), {c, c + 1});
}

CodePointSet CodePointSet::operator|(const CodePointSet &other) const {
  std::vector<char32_t> candidates(edges.size() + other.edges.size());
  std::merge(edges.begin(), edges.end(), other.edges.begin(), other.edges.end(),
             candidates.begin());
  CodePointSet result;
  for (char32_t c : candidates) {
    bool inside = result.edges.size() % 2;
    if (inside != (contains(c) || other.contains(c)))
      result.edges.push_back(c);
  }
  return result;
}

CodePointSet CodePointSet::operator&(const CodePointSet &other) const {
  return ~(~*this | ~other);
}

CodePointSet CodePointSet::operator~() const {
  const char32_t ends[] = {0, Limit};
  CodePointSet result;
  std::set_symmetric_difference(edges.begin(), edges.end(), std::begin(ends),
                                std::end(ends),
                                std::back_inserter(result.edges));
  return result;
}

} // namespace foundation
