#import "Support/Immortal.h"
#import <Foundation/NSNull.h>
#import <Foundation/NSString.h>
#import <objc/runtime.h>

static NSNull *shared;

@implementation NSNull

+ (void)initialize {
  if (self == [NSNull class])
    shared = class_createInstance(self, 0);
}

+ (NSNull *)null {
  return shared;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return shared;
}

IMMORTAL_OBJECT_METHODS

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  return @"<null>";
}

@end
