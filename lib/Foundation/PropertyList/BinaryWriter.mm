// Leaves are written as they are met, and equal ones only once. Containers come
// after them, when the size of a reference is known.

#import "Data/DataView.h"
#import "PropertyList/Formats.h"
#import "String/StringView.h"
#include <algorithm>
#include <bit>
#include <unordered_map>

namespace foundation::plist {
namespace {

/// 1, 2, 4 or 8.
unsigned sizeToHold(uint64_t value) {
  return value >> 32 ? 8 : value >> 16 ? 4 : value >> 8 ? 2 : 1;
}

class BinaryWriter {
public:
  std::string write(id root) {
    add(root, 0);
    unsigned referenceSize = sizeToHold(offsets.size());
    for (const Container &container : containers) {
      offsets[container.index] = out.size();
      putHeader(container.marker, container.marker == ArrayMarker
                                      ? container.size
                                      : container.size / 2);
      for (size_t i = 0; i < container.size; i++)
        put(references[container.first + i], referenceSize);
    }
    size_t tableOffset = out.size();
    unsigned offsetSize = sizeToHold(tableOffset);
    for (size_t offset : offsets)
      put(offset, offsetSize);
    put(offsetSize << 8 | referenceSize, 8);
    put(offsets.size(), 8);
    put(0, 8); // The root's index.
    put(tableOffset, 8);
    return std::move(out);
  }

private:
  struct Container {
    Marker marker;
    size_t index;
    /// Its stretch of `references`.
    size_t first, size;
  };

  /// A stretch of the output, which may move.
  struct Leaf {
    const std::string *out;
    size_t offset, size;

    std::string_view bytes() const { return {out->data() + offset, size}; }
    bool operator==(const Leaf &other) const {
      return bytes() == other.bytes();
    }
  };
  struct LeafHash {
    size_t operator()(const Leaf &leaf) const {
      return std::hash<std::string_view>()(leaf.bytes());
    }
  };

  void put(uint64_t value, unsigned size) {
    while (size--)
      out += char(value >> 8 * size);
  }

  void putInteger(uint64_t value) {
    unsigned size = sizeToHold(value);
    put(IntegerMarker | std::countr_zero(size), 1);
    put(value, size);
  }

  void putHeader(Marker marker, size_t count) {
    put(marker | std::min<size_t>(count, LongCount), 1);
    if (count >= LongCount)
      putInteger(count);
  }

  void putDouble(Marker marker, double value) {
    put(marker | 3, 1);
    put(std::bit_cast<uint64_t>(value), 8);
  }

  void putString(NSString *string) {
    StringView units(string);
    bool isNarrow = isASCII(units);
    putHeader(isNarrow ? ASCIIMarker : UTF16Marker, units.size());
    for (char16_t unit : units)
      put(unit, isNarrow ? 1 : 2);
  }

  void putNumber(NSNumber *number, Kind kind) {
    if (kind == Kind::Boolean) {
      put(number.boolValue ? TrueMarker : FalseMarker, 1);
    } else if (*number.objCType == 'f') {
      put(RealMarker | 2, 1);
      put(std::bit_cast<uint32_t>(number.floatValue), 4);
    } else if (kind == Kind::Real) {
      putDouble(RealMarker, number.doubleValue);
    } else if (isHuge(number)) {
      // Eight bytes would be read as signed.
      put(IntegerMarker | 4, 1);
      put(0, 8);
      put(number.unsignedLongLongValue, 8);
    } else {
      putInteger(number.longLongValue);
    }
  }

  void putLeaf(id value, Kind kind) {
    if (kind == Kind::String) {
      putString(value);
    } else if (kind == Kind::UID) {
      uint32_t index = ((_NSKeyedArchiverUID *)value)->_index;
      put(UIDMarker | (sizeToHold(index) - 1), 1);
      put(index, sizeToHold(index));
    } else if (kind == Kind::Date) {
      putDouble(DateMarker, [(NSDate *)value timeIntervalSinceReferenceDate]);
    } else if (kind == Kind::Data) {
      putHeader(DataMarker, bytesOf(value).size());
      out += bytesOf(value);
    } else {
      putNumber(value, kind);
    }
  }

  size_t addLeaf(id value, Kind kind) {
    size_t offset = out.size();
    putLeaf(value, kind);
    auto [leaf, isNew] = leaves.try_emplace(
        Leaf{&out, offset, out.size() - offset}, offsets.size());
    if (isNew)
      offsets.push_back(offset);
    else
      out.resize(offset);
    return leaf->second;
  }

  Container openContainer(Marker marker, size_t size) {
    containers.push_back({marker, offsets.size(), references.size(), size});
    offsets.push_back(0);
    references.resize(references.size() + size);
    return containers.back();
  }

  /// Gives the value's index.
  size_t add(id value, size_t depth) {
    Kind kind = kindOf(value, depth);
    if (kind != Kind::Array && kind != Kind::Dictionary)
      return addLeaf(value, kind);
    @autoreleasepool {
      return addContainer(value, kind, depth);
    }
  }

  size_t addContainer(id value, Kind kind, size_t depth) {
    NSArray *firsts = kind == Kind::Array ? value : keysOf(value);
    size_t count = firsts.count;
    Container container = kind == Kind::Array
                              ? openContainer(ArrayMarker, count)
                              : openContainer(DictionaryMarker, 2 * count);
    for (size_t i = 0; i < container.size; i++) {
      size_t index = add(i < count ? firsts[i]
                                   : [(NSDictionary *)value
                                         objectForKey:firsts[i - count]],
                         depth + 1);
      references[container.first + i] = index;
    }
    return container.index;
  }

  std::string out{BinaryMagic};
  std::vector<size_t> offsets, references;
  std::vector<Container> containers;
  std::unordered_map<Leaf, size_t, LeafHash> leaves;
};

} // namespace

std::string writeBinary(id value) { return BinaryWriter().write(value); }

} // namespace foundation::plist
