// FLAGS: -fobjc-arc
#import "Maker.h"

int live;

@implementation Maker
- (id)init {
  live++;
  return [super init];
}
- (void)dealloc {
  live--;
}
+ (id)method {
  return [self new];
}
+ (id)direct {
  __attribute__((objc_precise_lifetime)) Maker *dying = [self new];
  return [self new];
}
+ (id)failing:(Maker **)error {
  *error = nil;
  return [self new];
}
@end

id function(void) { return [Maker new]; }
id (^block(void))(void) {
  return ^{ return [Maker new]; };
}
