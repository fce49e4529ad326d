// Damaged copies of a valid input, the same in every run.
#pragma once

#import <Foundation/Foundation.h>

/// MUTATIONS in the environment replaces `count`, for a longer search.
static inline void forEachMutation(NSData *valid, long count, void (^attempt)(NSData *damaged)) {
  unsigned short seed[3] = {1, 2, 3};
  if (getenv("MUTATIONS"))
    count = atol(getenv("MUTATIONS"));
  while (count--) {
    @autoreleasepool {
      NSMutableData *data = [NSMutableData dataWithData:valid];
      for (long edits = 1 + nrand48(seed) % 3; edits--;) {
        uint8_t *bytes = (uint8_t *)data.mutableBytes;
        NSUInteger at = nrand48(seed) % data.length;
        switch (nrand48(seed) % 8) {
        case 0: [data replaceBytesInRange:NSMakeRange(at, 1) withBytes:NULL length:0]; break;
        case 1: case 2: bytes[at] = nrand48(seed); break;
        case 3: case 4: bytes[at] = bytes[nrand48(seed) % data.length]; break;
        default: bytes[at] += nrand48(seed) % 7 - 3;
        }
      }
      attempt([NSData dataWithData:data]);
    }
  }
}
