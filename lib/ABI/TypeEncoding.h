// Reads the type encodings that @encode and method lists hold.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace objcabi {

struct EncodedType {
  /// The first character after any qualifiers, such as 'i', '^' or '{'.
  char code = 0;
  /// From the qualifiers to the end of the type, without a frame offset.
  std::string_view text;
  size_t size = 0;
  size_t alignment = 1;
  /// False for a bit-field or an undefined struct, and for what holds one:
  /// their encodings do not give a size.
  bool hasLayout = true;
  /// A struct's or union's fields, or the element of an array or complex type.
  std::vector<EncodedType> members;
  /// How often the members repeat: an array's length, or 2 in a complex type.
  size_t repeats = 1;

  bool isObject() const { return code == '@' || code == '#'; }
  bool isBlock() const {
    return code == '@' && text.substr(text.find('@')).starts_with("@?");
  }
};

/// Reads one type, and moves `rest` past it. Gives nothing if it is malformed.
std::optional<EncodedType> readType(const char *&rest);

/// The text of the first type. A malformed one ends where reading stopped,
/// which is past at least one character if there is any.
std::string_view firstType(const char *encoding);

/// Moves past the frame offset that follows a type in a method's encoding.
void skipFrameOffset(const char *&rest);

} // namespace objcabi
