// This is linked just before an ARC function, whose claim must not take its result.
#import "Thing.h"

void useManually(void) {
  Thing *thing = [Thing thing];
  prepare(thing);
  puts("still in use");
}
