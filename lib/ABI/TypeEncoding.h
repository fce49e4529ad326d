// Reads the type encodings that @encode and method lists hold.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace objcabi {

/// Clang writes a space for _Float16 and __float128, and nothing for a vector.
inline constexpr char HalfCode = ' ', VectorCode = '!';

constexpr size_t roundUp(size_t size, size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

struct EncodedType {
  /// The first character after any qualifiers, such as 'i', '^' or '{'.
  char code = 0;
  /// From the qualifiers to the end of the type, without a frame offset.
  std::string_view text;
  size_t size = 0;
  size_t alignment = 1;
  /// Within the struct that has this as a field.
  size_t offset = 0;
  /// False if the size is only an estimate. An encoding omits the type of a
  /// bit-field, which is taken to be `int`, and all of an undefined struct.
  bool hasLayout = true;
  /// A struct's or union's fields, or the element of an array or complex type.
  std::vector<EncodedType> members;
  /// How often the members repeat: an array's length, or 2 in a complex type.
  size_t repeats = 1;

  bool isRecord() const { return code == '{' || code == '('; }
  bool isFloatingPoint() const {
    return code == 'f' || code == 'd' || code == 'D' || code == HalfCode;
  }
  bool isObject() const { return code == '@' || code == '#'; }
  bool isBlock() const {
    return code == '@' && text.substr(text.find('@')).starts_with("@?");
  }
};

/// Calls visit(scalar, offset) for each scalar in a value.
template <class Visit>
void forEachScalar(const EncodedType &type, Visit &&visit, size_t offset = 0) {
  if (!type.size)
    return;
  if (type.members.empty())
    return visit(type, offset);
  for (size_t i = 0; i < type.repeats; i++)
    for (const EncodedType &member : type.members)
      forEachScalar(member, visit, offset + member.offset + i * member.size);
}

/// Reads one type, and moves `rest` past it. Gives nothing if it is malformed.
std::optional<EncodedType> readType(const char *&rest);

/// The text of the first type. A malformed one ends where reading stopped,
/// which is past at least one character if there is any.
std::string_view firstType(const char *encoding);

/// Moves past the frame offset that follows a type in a method's encoding.
void skipFrameOffset(const char *&rest);

} // namespace objcabi
