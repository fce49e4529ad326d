// The packed integers of Apple's archives: seven bits to a byte, lowest first,
// with the top bit set on all but the last.
#pragma once

#import <Foundation/NSData.h>
#include <vector>

namespace foundation {

inline void appendVarint(NSMutableData *data, NSUInteger value) {
  do {
    uint8_t byte = (value & 0x7F) | (value > 0x7F ? 0x80 : 0);
    [data appendBytes:&byte length:1];
  } while (value >>= 7);
}

/// Fails if a number is cut short or too long.
inline bool readVarints(NSData *data, std::vector<NSUInteger> &numbers) {
  auto *bytes = static_cast<const uint8_t *>(data.bytes);
  NSUInteger value = 0, shift = 0;
  for (NSUInteger i = 0, length = data.length; i < length && shift < 64; ++i) {
    value |= NSUInteger(bytes[i] & 0x7F) << shift;
    shift += 7;
    if (bytes[i] < 0x80) {
      numbers.push_back(value);
      value = shift = 0;
    }
  }
  return shift == 0;
}

} // namespace foundation
