#include "ABI/MethodEncoding.h"
#include <algorithm>
#include <charconv>
#include <string>

namespace objcabi {
namespace {

/// A type, and the digits after it.
struct Entry {
  EncodedType type;
  std::string_view digits;
};

struct Argument {
  EncodedType type;
  size_t offset;
};

EncodedType vectorType() {
  EncodedType type;
  type.code = VectorCode;
  type.hasLayout = false;
  return type;
}

std::optional<size_t> numberIn(std::string_view digits) {
  size_t number = 0;
  const char *last = digits.data() + digits.size();
  auto [end, error] = std::from_chars(digits.data(), last, number);
  if (error != std::errc() || end != last)
    return std::nullopt;
  return number;
}

/// What the compiler adds to the offset for an argument of this type.
size_t stepOver(const EncodedType &type) {
  if (type.code == '[')
    return sizeof(void *);
  bool isInteger =
      type.members.empty() && !type.isRecord() && !type.isFloatingPoint();
  return isInteger ? std::max(type.size, sizeof(int)) : type.size;
}

bool mayHaveAnotherSize(const EncodedType &type) {
  return type.isRecord() || !type.hasLayout;
}

/// A vector has no encoding, so its offset runs on from the one before: "816"
/// may be 8 and 16. This finds where the digits divide.
class OffsetReader {
public:
  explicit OffsetReader(size_t total) : total(total) {}

  /// Fails if the numbers are not a compiler's.
  bool add(const Entry &entry) {
    if (arguments.empty())
      return addAt(0, entry);
    const Argument &last = arguments.back();
    size_t start = last.offset;
    bool isOpen = mayHaveAnotherSize(last.type);
    if (addAt(start + stepOver(last.type), entry))
      return true;
    for (size_t length = std::min<size_t>(entry.digits.size(), MaxDigits);
         isOpen && length > 0; length--)
      if (auto offset = numberIn(entry.digits.substr(0, length));
          offset && *offset >= start && addAt(*offset, entry))
        return true;
    return false;
  }

  std::vector<Argument> arguments;

private:
  static constexpr size_t MaxDigits = 10;

  bool addAt(size_t offset, const Entry &entry) {
    std::string own = std::to_string(offset);
    if (offset > total || !entry.digits.starts_with(own))
      return false;
    size_t before = arguments.size();
    arguments.push_back({entry.type, offset});
    for (std::string_view rest = entry.digits.substr(own.size());
         !rest.empty();)
      if (!addVector(rest)) {
        arguments.resize(before);
        return false;
      }
    return true;
  }

  bool addVector(std::string_view &digits) {
    const Argument &last = arguments.back();
    bool isOpen = mayHaveAnotherSize(last.type);
    for (size_t length = 1; length <= std::min(digits.size(), MaxDigits);
         length++) {
      std::optional<size_t> offset = numberIn(digits.substr(0, length));
      if (!offset || *offset >= total)
        return false;
      if (*offset == last.offset + stepOver(last.type) ||
          (isOpen && *offset > last.offset)) {
        arguments.push_back({vectorType(), *offset});
        digits.remove_prefix(length);
        return true;
      }
    }
    return false;
  }

  size_t total;
};

struct Contents {
  /// With no padding, and no room for bit-fields.
  size_t leastSize = 0;
  bool hasBitFields = false, hasOnlyIntegers = true;
};

Contents contentsOf(const EncodedType &type) {
  if (type.code == 'b')
    return {.hasBitFields = true};
  if (type.members.empty())
    return {.leastSize = type.size,
            .hasOnlyIntegers = type.hasLayout && !type.isFloatingPoint()};
  Contents all;
  for (const EncodedType &member : type.members) {
    Contents one = contentsOf(member);
    all.leastSize = type.code == '('
                        ? std::max(all.leastSize, one.leastSize)
                        : all.leastSize + type.repeats * one.leastSize;
    all.hasBitFields |= one.hasBitFields;
    all.hasOnlyIntegers &= one.hasOnlyIntegers;
  }
  return all;
}

/// Makes it a struct of so many bytes, for which nothing else counts.
void reduceToBytes(EncodedType &type, size_t size) {
  type.members.assign(1, {});
  type.members[0].code = 'C';
  type.members[0].size = size;
  type.hasLayout = true;
}

void correctSize(EncodedType &type, size_t size) {
  if (!mayHaveAnotherSize(type) || (type.hasLayout && type.size == size))
    return;
  if (type.isRecord()) {
    Contents contents = contentsOf(type);
    if (size < contents.leastSize) // No compiler wrote this.
      return;
    // Neither processor looks inside a struct of integers, or a large packed
    // one.
    bool isLargeAndPacked = type.hasLayout && size > 16 && size < type.size;
    type.hasLayout = false;
    if (isLargeAndPacked || (contents.hasBitFields && contents.hasOnlyIntegers))
      reduceToBytes(type, size);
    if (isLargeAndPacked)
      type.alignment = 1;
  } else if (type.code == VectorCode || type.code == HalfCode) {
    type.hasLayout = size > 0;
    type.alignment = std::clamp<size_t>(size, 1, 16);
  }
  type.size = size;
}

/// Empty if the offsets are missing, or were made up.
std::vector<EncodedType> readByOffsets(const std::vector<Entry> &entries) {
  std::optional<size_t> total = numberIn(entries[0].digits);
  if (!total)
    return {};
  OffsetReader reader(*total);
  for (size_t i = 1; i < entries.size(); i++)
    if (!reader.add(entries[i]))
      return {};
  std::vector<EncodedType> types = {entries[0].type};
  std::vector<Argument> &arguments = reader.arguments;
  for (size_t i = 0; i < arguments.size(); i++) {
    size_t end = i + 1 < arguments.size() ? arguments[i + 1].offset : *total;
    correctSize(arguments[i].type, end - arguments[i].offset);
    types.push_back(std::move(arguments[i].type));
  }
  return types;
}

} // namespace

std::vector<EncodedType> readMethodEncoding(const char *encoding) {
  std::vector<Entry> entries;
  do {
    bool isVector = *encoding >= '0' && *encoding <= '9';
    std::optional<EncodedType> type =
        isVector ? vectorType() : readType(encoding);
    if (!type)
      return {};
    const char *digits = encoding;
    skipFrameOffset(encoding);
    entries.push_back({std::move(*type), {digits, encoding}});
  } while (*encoding);

  std::vector<EncodedType> types = readByOffsets(entries);
  if (types.empty())
    for (Entry &entry : entries)
      types.push_back(std::move(entry.type));
  return types;
}

bool isPassedByReference(const EncodedType &type) {
  return type.isRecord() &&
         type.text.substr(0, type.text.find(type.code)).find("RO") !=
             std::string_view::npos;
}

} // namespace objcabi
