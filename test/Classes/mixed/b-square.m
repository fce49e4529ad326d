#import "Shapes.h"

@implementation Square {
  char hidden;
}
+ (void)load { puts("load Square"); }
- (const char *)name {
  hidden = 'h';
  printf("square of ");
  return [super name];
}
@end

@implementation Shape (Report)
+ (void)load { puts("load Report"); }
- (int)sides { return corners; }
- (void)report {
  printf("%s, %d %u %u, depth %ld\n", [self name], corners, filled, shade, self.size.depth);
}
@end

Protocol *namedInSquare(void) { return @protocol(Named); }
