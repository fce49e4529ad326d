// The size of a PNG, JPEG or GIF, for UIImage and NSImage.
#pragma once

#import <Foundation/Foundation.h>

static unsigned bigEndian16(const uint8_t *bytes) {
  return bytes[0] << 8 | bytes[1];
}
static CGFloat bigEndian32(const uint8_t *bytes) {
  return bigEndian16(bytes) * 65536.0 + bigEndian16(bytes + 2);
}

static CGSize sizeOfJPEG(const uint8_t *bytes, NSUInteger length) {
  for (NSUInteger at = 2; at + 9 <= length && bytes[at] == 0xFF;) {
    uint8_t marker = bytes[at + 1];
    BOOL startsFrame = marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 &&
                       marker != 0xCC;
    if (startsFrame)
      return CGSizeMake(bigEndian16(bytes + at + 7),
                        bigEndian16(bytes + at + 5));
    at += marker == 0xFF ? 1 : 2 + bigEndian16(bytes + at + 2);
  }
  return CGSizeZero;
}

/// Zero for what is no image.
static CGSize sizeInPixels(NSData *data) {
  const uint8_t *bytes = data.bytes;
  if (data.length < 24)
    return CGSizeZero;
  if (!memcmp(bytes, "\x89PNG", 4)) {
    // Xcode's optimised files have one more chunk before the header.
    NSUInteger at = memcmp(bytes + 12, "CgBI", 4) ? 16 : 32;
    return data.length < at + 8 ? CGSizeZero
                                : CGSizeMake(bigEndian32(bytes + at),
                                             bigEndian32(bytes + at + 4));
  }
  if (!memcmp(bytes, "GIF8", 4))
    return CGSizeMake(bytes[6] | bytes[7] << 8, bytes[8] | bytes[9] << 8);
  return bigEndian16(bytes) == 0xFFD8 ? sizeOfJPEG(bytes, data.length)
                                      : CGSizeZero;
}
