#import "Support/Raise.h"
#import <Foundation/NSAutoreleasePool.h>
#import <objc/objc-internal.h>

/// The first entry in a pool, and so the last to be released. It frees the pool
/// object, also when an exception has left that for an outer pool to drain.
@interface __NSAutoreleasePoolOwner : NSObject {
@public
  NSAutoreleasePool *_pool;
}
@end

@implementation __NSAutoreleasePoolOwner
- (void)dealloc {
  [_pool dealloc];
  [super dealloc];
}
@end

@implementation NSAutoreleasePool {
  void *_token;
}

+ (void)addObject:(id)object {
  _objc_rootAutorelease(object);
}

- (instancetype)init {
  if ((self = [super init])) {
    _token = objc_autoreleasePoolPush();
    __NSAutoreleasePoolOwner *owner =
        [[__NSAutoreleasePoolOwner new] autorelease];
    owner->_pool = self;
  }
  return self;
}

- (void)addObject:(id)object {
  _objc_rootAutorelease(object);
}

- (void)drain {
  objc_autoreleasePoolPop(_token);
}

- (oneway void)release {
  [self drain];
}

- (instancetype)retain {
  raiseInMethod(NSInvalidArgumentException, self, _cmd,
                @"Cannot retain an autorelease pool");
}

- (instancetype)autorelease {
  raiseInMethod(NSInvalidArgumentException, self, _cmd,
                @"Cannot autorelease an autorelease pool");
}

@end
