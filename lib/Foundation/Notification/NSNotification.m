// Without ARC: the sender may be posting from its -dealloc, and must not get
// into an autorelease pool.

#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSString.h>

static BOOL same(id a, id b) { return a == b || [a isEqual:b]; }

@implementation NSNotification {
  id _object;
  NSDictionary *_userInfo;
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object {
  return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object
                            userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name object:object
                            userInfo:userInfo] autorelease];
}

// The dictionary is shared, not copied: observers may use it to answer.
- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  if ((self = [super init])) {
    _name = [name copy];
    _object = [object retain];
    _userInfo = [userInfo retain];
  }
  return self;
}

- (void)dealloc {
  [_name release];
  [_object release];
  [_userInfo release];
  [super dealloc];
}

- (id)object {
  return _object;
}

- (NSDictionary *)userInfo {
  return _userInfo;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSNotification class]])
    return NO;
  NSNotification *other = object;
  return same(self.name, other.name) && self.object == other.object &&
         same(self.userInfo, other.userInfo);
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"%@ %p {name = %@", self.class, self, self.name];
  if (self.object)
    [text appendFormat:@"; object = %@", self.object];
  if (self.userInfo)
    [text appendFormat:@"; userInfo = %@", self.userInfo];
  return [text stringByAppendingString:@"}"];
}

@end
