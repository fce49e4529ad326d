#import <Foundation/NSDate.h>
#import <objc/objc-abi.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static id objectFor(CFTypeRef reference, const char *function) {
  if (!reference) {
    fprintf(stderr, "*** %s() called with NULL ***\n", function);
    abort();
  }
  return (id)reference;
}

CFTypeRef CFRetain(CFTypeRef object) {
  return objc_retain(objectFor(object, __func__));
}

void CFRelease(CFTypeRef object) { objc_release(objectFor(object, __func__)); }

CFTypeRef CFAutorelease(CFTypeRef CF_CONSUMED object) {
  return objc_autorelease(objectFor(object, __func__));
}

CFIndex CFGetRetainCount(CFTypeRef object) {
  return MIN([objectFor(object, __func__) retainCount], (NSUInteger)LONG_MAX);
}

Boolean CFEqual(CFTypeRef first, CFTypeRef second) {
  return [objectFor(first, __func__) isEqual:objectFor(second, __func__)];
}

CFHashCode CFHash(CFTypeRef object) {
  return [objectFor(object, __func__) hash];
}

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (now.tv_sec - NSTimeIntervalSince1970) + now.tv_nsec / 1e9;
}

double kCFCoreFoundationVersionNumber = 2048.1;
