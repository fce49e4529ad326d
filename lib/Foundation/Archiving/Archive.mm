#import "Archiving/Archive.h"
#include <pthread.h>

NSString *const NSKeyedArchiveRootObjectKey = @"root";

static uintptr_t findEndOfStack() {
  pthread_attr_t attributes;
  void *end = nullptr;
  size_t size;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &end, &size);
    pthread_attr_destroy(&attributes);
  }
  return uintptr_t(end);
}

bool foundation::isStackNearlyFull(size_t depth) {
  // Finding the main thread's stack reads a file, which few archives need.
  constexpr size_t AlwaysSafeDepth = 4, Reserve = 96 << 10;
  if (depth < AlwaysSafeDepth)
    return false;
  static thread_local const uintptr_t end = findEndOfStack();
  return uintptr_t(__builtin_frame_address(0)) - end < Reserve;
}

bool foundation::supportsSecureCoding(Class cls) {
  return [cls respondsToSelector:@selector(supportsSecureCoding)] &&
         [cls supportsSecureCoding];
}

@implementation NSObject (NSKeyedArchiverObjectSubstitution)

- (Class)classForKeyedArchiver {
  return self.classForCoder;
}

- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver {
  return [self replacementObjectForCoder:archiver];
}

+ (NSArray<NSString *> *)classFallbacksForKeyedArchiver {
  return @[];
}

+ (Class)classForKeyedUnarchiver {
  return self;
}

@end
