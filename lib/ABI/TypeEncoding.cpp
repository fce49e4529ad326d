#include "ABI/TypeEncoding.h"
#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace objcabi {
namespace {

constexpr unsigned MaxDepth = 256;
/// Small enough that adding sizes cannot overflow.
constexpr size_t MaxSize = size_t(1) << 48;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// 0 if `code` is no scalar. Each scalar is aligned to its size.
size_t scalarSize(char code) {
  switch (code) {
  case 'c':
  case 'C':
  case 'B':
    return 1;
  case 's':
  case 'S':
    return 2;
  case 'i':
  case 'I':
  case 'l':
  case 'L':
  case 'f':
    return 4;
  case 'q':
  case 'Q':
  case 'd':
  case '*':
  case '#':
  case ':':
  case '@':
  case '^':
    return 8;
  case 'D':
  case 't':
  case 'T':
    return 16;
  default:
    return 0;
  }
}

size_t roundUp(size_t size, size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

class Reader {
public:
  explicit Reader(const char *&rest) : rest(rest) {}

  bool read(EncodedType &type) {
    const char *start = rest;
    rest += std::strspn(rest, "rnNoORVA");
    if (!*rest || ++depth > MaxDepth)
      return false;
    type.code = *rest++;
    if (size_t size = scalarSize(type.code))
      type.size = type.alignment = size;
    bool isValid = readAfterCode(type) && type.size <= MaxSize;
    type.text = std::string_view(start, rest - start);
    depth--;
    return isValid;
  }

private:
  bool readAfterCode(EncodedType &type) {
    switch (type.code) {
    case '@':
      return accept('?') ? skipBlockSignature() : skipNames();
    case '^': {
      EncodedType pointee;
      return read(pointee);
    }
    case '[':
      return isDigit(*rest) && readElements(type, readNumber()) && accept(']');
    case 'j':
      return readElements(type, 2);
    case '{':
      return readFields(type, '}');
    case '(':
      return readFields(type, ')');
    case 'b':
      readNumber();
      [[fallthrough]];
    case '?':
      type.hasLayout = false;
      return true;
    default:
      return type.code == 'v' || type.size;
    }
  }

  bool readElements(EncodedType &type, size_t count) {
    EncodedType &element = type.members.emplace_back();
    if (!read(element))
      return false;
    type.repeats = count;
    type.alignment = element.alignment;
    type.hasLayout = element.hasLayout;
    return !__builtin_mul_overflow(element.size, count, &type.size);
  }

  bool readFields(EncodedType &type, char closer) {
    skipTagName(closer);
    type.hasLayout = accept('=');
    while (skipNames() && *rest != closer && type.size <= MaxSize) {
      EncodedType &field = type.members.emplace_back();
      if (!read(field))
        return false;
      size_t offset = closer == ')' ? 0 : roundUp(type.size, field.alignment);
      type.size = std::max(type.size, offset + field.size);
      type.alignment = std::max(type.alignment, field.alignment);
      type.hasLayout &= field.hasLayout;
    }
    type.size = roundUp(type.size, type.alignment);
    return accept(closer);
  }

  /// A C++ tag may hold any character between its angle brackets.
  void skipTagName(char closer) {
    for (int open = 0; *rest && (open > 0 || (*rest != '=' && *rest != closer));
         rest++)
      open += (*rest == '<') - (*rest == '>');
  }

  /// Skips quoted names of classes and fields; a class's name is one of them.
  bool skipNames() {
    while (*rest == '"') {
      const char *end = std::strchr(rest + 1, '"');
      if (!end)
        return false;
      rest = end + 1;
    }
    return true;
  }

  bool skipBlockSignature() {
    if (!accept('<'))
      return true;
    for (EncodedType part; !accept('>'); part = {})
      if (!read(part))
        return false;
    return true;
  }

  size_t readNumber() {
    char *end = nullptr;
    size_t number = std::strtoull(rest, &end, 10);
    rest = end;
    return number;
  }

  bool accept(char c) {
    bool found = *rest == c;
    rest += found;
    return found;
  }

  const char *&rest;
  unsigned depth = 0;
};

} // namespace

std::optional<EncodedType> readType(const char *&rest) {
  EncodedType type;
  if (!Reader(rest).read(type))
    return std::nullopt;
  return type;
}

std::string_view firstType(const char *encoding) {
  const char *rest = encoding;
  readType(rest);
  return {encoding, rest};
}

void skipFrameOffset(const char *&rest) {
  rest += std::strspn(rest, "+-0123456789");
}

} // namespace objcabi
