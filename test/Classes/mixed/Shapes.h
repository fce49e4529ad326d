#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

typedef struct { long width, height, depth; } Size;

@protocol Named
- (const char *)name;
@end

__attribute__((objc_exception))
@interface Shape : NSObject <Named> {
@public
  char corners;
  unsigned filled : 1, shade : 5;
}
@property(nonatomic, direct) Size size;
@property(retain) id partner;
- (int)scaled:(int)factor __attribute__((objc_direct));
+ (const char *)family __attribute__((objc_direct));
@end

__attribute__((objc_runtime_name("Quadrilateral")))
@interface Square : Shape {
@public
  short side;
}
@end

@interface Tile : Square {
@public
  double glaze;
}
@end

@interface Shape (Report)
- (void)report;
- (int)sides __attribute__((objc_direct));
@end

Protocol *namedInSquare(void);
