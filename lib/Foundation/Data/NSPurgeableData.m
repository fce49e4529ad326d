#import "Support/Raise.h"
#import <Foundation/NSData.h>

@implementation NSPurgeableData {
  /// Nil once discarded.
  NSMutableData *_content;
  NSUInteger _users;
}

- (instancetype)init {
  return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if ((self = [super init])) {
    _content = [[NSMutableData alloc] initWithCapacity:capacity];
    _users = 1;
  }
  return self;
}

static NSMutableData *contentInUse(NSPurgeableData *data, SEL method) {
  @synchronized(data) {
    if (!data->_users)
      raiseInMethod(NSGenericException, data, method,
                    @"the content is used without -beginContentAccess");
    return data->_content;
  }
}

- (NSUInteger)length {
  @synchronized(self) {
    return _content.length;
  }
}

- (void)setLength:(NSUInteger)length {
  contentInUse(self, _cmd).length = length;
}

- (const void *)bytes {
  return contentInUse(self, _cmd).bytes;
}

- (void *)mutableBytes {
  return contentInUse(self, _cmd).mutableBytes;
}

- (BOOL)beginContentAccess {
  @synchronized(self) {
    _users += _content != nil;
    return _content != nil;
  }
}

- (void)endContentAccess {
  @synchronized(self) {
    if (!_users)
      raiseInMethod(NSGenericException, self, _cmd,
                    @"there is no access to end");
    _users--;
  }
}

- (void)discardContentIfPossible {
  @synchronized(self) {
    if (!_users)
      _content = nil;
  }
}

- (BOOL)isContentDiscarded {
  @synchronized(self) {
    return !_content;
  }
}

@end
