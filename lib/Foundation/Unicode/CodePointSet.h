#pragma once

#include <string_view>
#include <vector>

namespace foundation {

/// A set of Unicode code points.
class CodePointSet {
public:
  static constexpr char32_t Limit = 0x110000;

  CodePointSet() = default;
  /// The code points from `begin` up to but not including `end`.
  CodePointSet(char32_t begin, char32_t end);
  static CodePointSet ofText(std::u16string_view text);
  /// From a pattern of ICU's, such as "[[:L:][:M:]]".
  static CodePointSet ofPattern(std::u16string_view pattern);

  bool contains(char32_t c) const;
  bool empty() const { return edges.empty(); }
  size_t hash() const;
  bool operator==(const CodePointSet &other) const {
    return edges == other.edges;
  }

  /// Adds a code point that is greater than every member.
  void append(char32_t c);

  CodePointSet operator|(const CodePointSet &other) const;
  CodePointSet operator&(const CodePointSet &other) const;
  CodePointSet operator~() const;

private:
  /// Where membership changes, in order: members lie in [edges[0], edges[1]),
  /// [edges[2], edges[3]) and so on.
  std::vector<char32_t> edges;
};

} // namespace foundation
