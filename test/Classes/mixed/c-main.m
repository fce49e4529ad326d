// Each class has its superclass in a file that is built the other way. They
// share ivars, direct methods, a category, a protocol and an exception type.
#import "Shapes.h"

@implementation Tile
+ (void)load { puts("load Tile"); }
- (const char *)name {
  printf("tile of ");
  return [super name];
}
@end

int main(void) {
  puts([Tile family]);
  Tile *tile = [Tile new], *none = nil;
  tile->corners = 4;
  tile->filled = 1;
  tile->shade = 30;
  tile->side = 7;
  tile->glaze = 0.5;
  tile.size = (Size){1, 2, 3};
  [tile report];
  printf("%d %d %ld\n", [tile scaled:2], [none scaled:2], none.size.depth);
  printf("%d %d %.1f\n", [tile sides], tile->side, tile->glaze);
  for (Class cls = [Tile class]; cls; cls = class_getSuperclass(cls))
    printf("%s %zu\n", class_getName(cls), class_getInstanceSize(cls));
  printf("%d %d\n", namedInSquare() == @protocol(Named),
         [tile conformsToProtocol:namedInSquare()]);
  @try {
    [tile scaled:-1];
  } @catch (Square *square) {
    printf("caught side %d\n", square->side);
  }
  [tile release];
}
