#import "Support/Support.h"

// Paths, images and contexts are Objective-C objects, so CFRetain works on
// them.

static inline CFTypeRef retainUnlessNull(CFTypeRef object) {
  return object ? CFRetain(object) : NULL;
}
static inline void releaseUnlessNull(CFTypeRef object) {
  if (object)
    CFRelease(object);
}

/// A CGImageRef.
id makeBitmap(CGSize pixels);
/// A CGContextRef for an area in points, whose y grows downwards.
id makeContext(CGRect area, CGFloat scale);
