// The readers and writers of each form. They throw Fault.
#pragma once

#import "PropertyList/Values.h"

namespace foundation::plist {

constexpr std::string_view BinaryMagic = "bplist00";

/// The high half of the byte that starts an object in the binary form. The low
/// half is a size or a count.
enum Marker : uint8_t {
  NullMarker = 0x00,
  FalseMarker = 0x08,
  TrueMarker = 0x09,
  IntegerMarker = 0x10,
  RealMarker = 0x20,
  DateMarker = 0x30,
  DataMarker = 0x40,
  ASCIIMarker = 0x50,
  UTF16Marker = 0x60,
  UIDMarker = 0x80,
  ArrayMarker = 0xA0,
  DictionaryMarker = 0xD0,
  /// In the low half: the count follows, as an integer.
  LongCount = 0x0F,
};

id readBinary(std::string_view bytes, NSPropertyListReadOptions options);
// These two take UTF-8, with no byte-order mark.
id readXML(std::string_view text, NSPropertyListReadOptions options);
/// OpenStep's form, or a dictionary without its braces as in a .strings file.
id readText(std::string_view text, NSPropertyListReadOptions options);

std::string writeBinary(id value);
std::string writeXML(id value);

} // namespace foundation::plist
