// FLAGS: -fobjc-arc
// ARC clears every local object pointer, also one that owns nothing.
#import <objc/NSObject.h>
#include <stdio.h>

int main(void) {
  for (int round = 0; round < 2; round++) {
    Class class;
    __unsafe_unretained id one, several[2];
    printf("%d %d %d\n", class == Nil, one == nil, several[1] == nil);
    one = several[1] = class = [NSObject class];
  }
}
