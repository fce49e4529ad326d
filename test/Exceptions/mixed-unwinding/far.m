#import "shared.h"

@implementation Trouble
- (void)dealloc {
  puts("freed");
  [super dealloc];
}
@end
@implementation WorseTrouble
@end

DEFINE_FRAMES(far)
