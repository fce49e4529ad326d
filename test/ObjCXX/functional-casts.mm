// FLAGS: -fobjc-arc
// T(object) constructs, also where both the type and the argument are rewritten.
#import <objc/NSObject.h>
#include <stdio.h>

@interface Guest : NSObject
@end
@implementation Guest
- (void)dealloc { puts("guest leaves"); }
@end

template <class T> struct Box {
  T held;
  explicit Box(T held) : held(held) {}
  bool holds(T object) const { return held == object; }
};

static Guest *guest;

int main() {
  guest = [Guest new];
  printf("%d\n", Box<Guest *>(guest).holds(guest));
  auto box = Box<Guest *>([Guest new]);
  guest = nil;
  printf("%d\n", box.holds(guest));
}
