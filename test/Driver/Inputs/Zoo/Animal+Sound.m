#import "Animal.h"

@implementation Animal (Sound)
- (NSString *)sound {
  return [self.name stringByAppendingString:@" hoots"];
}
@end
