#pragma once

#include <string>
#include <vector>

namespace foundation {

/// A set of Unicode code points.
class CodePointSet {
public:
  static constexpr char32_t Limit = 0x110000;
  static constexpr char32_t PlaneSize = 0x10000;

  CodePointSet() = default;
  /// The code points from `begin` up to but not including `end`.
  CodePointSet(char32_t begin, char32_t end);
  static CodePointSet ofText(std::u16string_view text);
  /// From a pattern of ICU's, such as "[[:L:][:M:]]".
  static CodePointSet ofPattern(std::u16string_view pattern);
  /// One bit for each code point of plane 0, and then for each other plane that
  /// has members, its number and its bits.
  static CodePointSet ofBitmap(std::string_view bytes);
  std::string bitmap() const;

  bool contains(char32_t c) const;
  bool empty() const { return edges.empty(); }
  size_t hash() const;
  bool operator==(const CodePointSet &other) const {
    return edges == other.edges;
  }

  /// Adds a code point that is greater than every member.
  void append(char32_t c);
  /// Adds or removes a few code points, in place.
  void setMembership(const CodePointSet &few, bool areMembers);

  CodePointSet operator|(const CodePointSet &other) const;
  CodePointSet operator&(const CodePointSet &other) const;
  CodePointSet operator~() const;

private:
  /// Where membership changes, in order: members lie in [edges[0], edges[1]),
  /// [edges[2], edges[3]) and so on.
  std::vector<char32_t> edges;
};

} // namespace foundation
