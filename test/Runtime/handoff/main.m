// Only the call that received a result can take it from the pool.
// FLAGS: -fobjc-arc
#import "Thing.h"

@implementation Thing
+ (Thing *)thing { return [Thing new]; }
- (Thing *)prepared { return self; }
- (void)dealloc { puts("freed"); }
@end

static void claimed(void) {
  [Thing thing];
  puts("after the statement");
}

static void bridged(void) {
  void *unowned = (__bridge void *)[Thing thing];
  [(__bridge Thing *)unowned prepared];
  puts("still in use");
}

static __weak id watched;

__attribute__((noinline)) static void watchNewString(void) {
  NSString *text = [NSString stringWithFormat:@"too long for a tagged pointer: %d", 1];
  watched = text;
}

static void fromFoundation(void) {
  watchNewString();
  puts(watched ? "in the pool" : "gone");
}

#define TRY(function) puts(#function ":"); @autoreleasepool { function(); } puts("drained");

int main(void) {
  TRY(claimed)
  TRY(bridged)
  TRY(useManually)
  TRY(fromFoundation)
  return watched != nil;
}
