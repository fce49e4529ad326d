// The binary form is the magic, the objects, a table of their offsets, and a
// trailer. A container holds indexes into the table. Numbers are big-endian.

#import "Data/DataView.h"
#import "PropertyList/Formats.h"
#import "String/StringView.h"
#include "Unicode/UTF8.h"
#import <Foundation/NSNull.h>
#include <bit>

namespace foundation::plist {
namespace {

[[noreturn]] void fail(const char *reason) {
  throw Fault{std::string("In the binary property list, ") + reason + "."};
}

uint64_t bigEndian(std::string_view bytes) {
  uint64_t value = 0;
  for (char byte : bytes)
    value = value << 8 | uint8_t(byte);
  return value;
}

std::string_view take(std::string_view &rest, uint64_t count, size_t size = 1) {
  if (count > rest.size() / size)
    fail("an object runs past the end");
  std::string_view taken = rest.substr(0, count * size);
  rest.remove_prefix(taken.size());
  return taken;
}

uint64_t takeCount(std::string_view &rest, unsigned low) {
  if (low != LongCount)
    return low;
  uint8_t marker = take(rest, 1)[0];
  if (marker < IntegerMarker || marker > IntegerMarker + 3)
    fail("a count is malformed");
  return bigEndian(take(rest, 1 << (marker & 3)));
}

NSNumber *integerFrom(std::string_view bytes) {
  uint64_t value = bigEndian(bytes);
  if (bytes.size() <= 8)
    return @((long long)value);
  uint64_t high = bigEndian(bytes.substr(0, 8));
  if (bytes.size() > 16 || (high != 0 && (~high != 0 || int64_t(value) >= 0)))
    fail("an integer is too large");
  return high ? @((long long)value) : @((unsigned long long)value);
}

class BinaryReader {
public:
  BinaryReader(std::string_view bytes, NSPropertyListReadOptions options)
      : builder(options), budget(bytes.size() * 256 + (4 << 20)) {
    constexpr size_t TrailerSize = 32;
    if (bytes.size() <= BinaryMagic.size() + TrailerSize)
      fail("the data ends too soon");
    std::string_view trailer = bytes.substr(bytes.size() - TrailerSize);
    bytes.remove_suffix(TrailerSize);
    offsetSize = uint8_t(trailer[6]);
    referenceSize = uint8_t(trailer[7]);
    uint64_t count = bigEndian(trailer.substr(8, 8));
    root = bigEndian(trailer.substr(16, 8));
    uint64_t tableOffset = bigEndian(trailer.substr(24));
    if (offsetSize - 1 >= 8 || referenceSize - 1 >= 8 ||
        tableOffset > bytes.size() ||
        count > (bytes.size() - tableOffset) / offsetSize)
      fail("the trailer is damaged, or the data ends too soon");
    objects = bytes.substr(0, tableOffset);
    table = bytes.substr(tableOffset);
    slots.resize(count);
  }

  id readRoot() { return read(root, 0); }

private:
  struct Slot {
    /// Unless it is mutable, and so not to be shared.
    id object;
    /// How many containers nest in it, itself included.
    uint16_t height;
    bool isOpen;
  };

  id read(uint64_t index, size_t depth) NS_RETURNS_RETAINED {
    if (index >= slots.size())
      fail("a reference is out of range");
    Slot &slot = slots[index];
    if (slot.isOpen)
      fail("a container holds itself");
    if (depth + slot.height > MaxDepth)
      fail(TooDeep);
    if (slot.object)
      return slot.object;

    uint64_t offset = bigEndian(table.substr(index * offsetSize, offsetSize));
    if (offset < BinaryMagic.size() || offset >= objects.size())
      fail("an offset is out of range");
    std::string_view rest = objects.substr(offset + 1);
    unsigned marker = objects[offset] & 0xF0, low = objects[offset] & 0x0F;
    bool isContainer = marker == ArrayMarker || marker == DictionaryMarker;
    bool isText = marker >= DataMarker && marker <= UTF16Marker;
    id object =
        isContainer
            ? readContainer(marker, takeCount(rest, low), rest, slot, depth)
        : isText ? builder.leaf(readText(marker, takeCount(rest, low), rest))
                 : readScalar(marker, low, rest);
    if (isContainer ? !builder.makesMutableContainers()
                    : !isText || !builder.makesMutableLeaves())
      slot.object = object;
    return object;
  }

  /// Objects that overlap, or are shared but mutable, are read more than once.
  /// A small file could so ask for any amount of memory.
  std::string_view charge(std::string_view contents) {
    constexpr size_t ObjectCost = 32;
    if (__builtin_sub_overflow(budget, contents.size() + ObjectCost, &budget))
      fail("objects are repeated too often");
    return contents;
  }

  id readContainer(unsigned marker, uint64_t count, std::string_view rest,
                   Slot &slot, size_t depth) NS_RETURNS_RETAINED {
    if (depth >= MaxDepth)
      fail(TooDeep);
    bool isArray = marker == ArrayMarker;
    std::string_view references =
        charge(take(rest, count, referenceSize * (isArray ? 1 : 2)));
    slot.isOpen = true;
    slot.height = 1;
    for (uint64_t i = 0; i < count; i++) {
      id first = readElement(references, i, slot, depth);
      if (isArray)
        builder.push(first);
      else if ([first isKindOfClass:[NSString class]])
        builder.push(first, readElement(references, count + i, slot, depth));
      else
        fail("a key is not a string");
    }
    slot.isOpen = false;
    return isArray ? builder.popArray(count) : builder.popDictionary(count);
  }

  id readElement(std::string_view references, uint64_t position,
                 Slot &container, size_t depth) NS_RETURNS_RETAINED {
    uint64_t index =
        bigEndian(references.substr(position * referenceSize, referenceSize));
    id element = read(index, depth + 1);
    container.height =
        std::max<uint16_t>(container.height, slots[index].height + 1);
    return element;
  }

  id readText(unsigned marker, uint64_t count,
              std::string_view rest) NS_RETURNS_RETAINED {
    std::string_view bytes =
        charge(take(rest, count, marker == UTF16Marker ? 2 : 1));
    if (marker == DataMarker)
      return newData(bytes);
    units.clear();
    if (marker == ASCIIMarker)
      appendFromLatin1(units, bytes);
    else
      for (size_t i = 0; i < count; i++)
        units += char16_t(bigEndian(bytes.substr(2 * i, 2)));
    return newString(units);
  }

  static id readScalar(unsigned marker, unsigned low,
                       std::string_view rest) NS_RETURNS_RETAINED {
    if (marker == IntegerMarker)
      return integerFrom(take(rest, 1 << low));
    if (marker == UIDMarker && low < 8)
      if (uint64_t index = bigEndian(take(rest, low + 1)); index <= UINT32_MAX)
        return newUID(index);
    switch (marker | low) {
    case NullMarker:
      return [NSNull null];
    case FalseMarker:
      return @NO;
    case TrueMarker:
      return @YES;
    case RealMarker | 2:
      return @(std::bit_cast<float>(uint32_t(bigEndian(take(rest, 4)))));
    case RealMarker | 3:
      return @(std::bit_cast<double>(bigEndian(take(rest, 8))));
    case DateMarker | 3:
      return [NSDate
          dateWithTimeIntervalSinceReferenceDate:std::bit_cast<double>(
                                                     bigEndian(take(rest, 8)))];
    default:
      fail("an object is of an unknown kind");
    }
  }

  Builder builder;
  size_t budget;
  std::string_view objects, table;
  size_t offsetSize, referenceSize;
  uint64_t root;
  std::vector<Slot> slots;
  std::u16string units;
};

} // namespace

id readBinary(std::string_view bytes, NSPropertyListReadOptions options) {
  return BinaryReader(bytes, options).readRoot();
}

} // namespace foundation::plist
