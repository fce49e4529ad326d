#import "Support/Immortal.h"
#import <Foundation/NSNull.h>
#import <Foundation/NSString.h>

@implementation NSNull

+ (NSNull *)null {
  return (id)kCFNull;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)kCFNull;
}

IMMORTAL_OBJECT_METHODS

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  return @"<null>";
}

@end
