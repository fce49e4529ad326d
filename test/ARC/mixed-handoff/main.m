// A result that its caller claims never reaches the pool, whichever of the two was rewritten.
// FLAGS: -fobjc-arc
#import "Maker.h"
#include <stdio.h>

static id kept;

#define STEP(expression)                                                       \
  kept = expression, kept = nil;                                               \
  (void)expression;                                                            \
  printf("%s: live %d\n", #expression, live)

int main(void) {
  @autoreleasepool {
    Maker *error;
    STEP([Maker method]);
    STEP([Maker direct]);
    STEP([Maker failing:&error]);
    STEP(function());
    STEP(block()());
  }
}
