#import "Callees.h"

@implementation Shape
+ (long)one { return 1; }
- (long)one { return 1; }
@end

#define SHAPE(Name, result)                                                    \
  @interface Name : Shape                                                      \
  @end                                                                         \
  @implementation Name                                                         \
  - (long)one { return result; }                                               \
  @end

SHAPE(Circle, 1)
SHAPE(Square, 1)
SHAPE(Triangle, 1)
SHAPE(Star, 1)
SHAPE(ShapeThatCallsSuper, 2 - [super one])

Class kindOfShape(int kind) {
  Class kinds[] = {[Circle class], [Square class], [Triangle class], [Star class]};
  return kinds[kind];
}

Class shapeThatCallsSuper(void) { return [ShapeThatCallsSuper class]; }

long oneIfPresent(id object) { return object != nil; }

void fail(void) { @throw [[Shape alloc] init]; }

#ifdef __clang__
long copyAndCall(long (^block)(void)) {
  static __thread long (^kept)(void);
  long (^old)(void) = kept;
  kept = [block copy];
  [old release];
  return kept();
}
#endif
