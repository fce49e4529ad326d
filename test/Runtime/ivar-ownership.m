// The runtime reads ownership from a class's layout strings.
// FLAGS: -fobjc-arc
// RUN: %run %s | FileCheck %s --match-full-lines

#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Named : NSObject {
@public
  const char *name;
}
@end
@implementation Named
- (void)dealloc {
  printf("%s freed\n", name);
}
@end

@interface Base : NSObject {
  char odd;
}
@end
@implementation Base
@end

@interface Holder : Base {
@public
  char packed;
  __unsafe_unretained id unretained;
  long gap[20];
  id strong;
  __weak id weak;
}
@end
@implementation Holder
@end

// ARC hides its usual declaration.
id copyObject(id, size_t) __asm__("object_copy") OBJC_RETURNS_RETAINED;

static void give(id holder, const char *ivar) {
  Named *value = [Named new];
  value->name = ivar;
  object_setIvar(holder, class_getInstanceVariable([Holder class], ivar), value);
}

int main(void) {
  Holder *holder = [Holder new];
  // CHECK: unretained freed
  // CHECK-NEXT: weak freed
  // CHECK-NEXT: weak is nil: 1
  give(holder, "unretained");
  give(holder, "strong");
  give(holder, "weak");
  printf("weak is nil: %d\n", holder->weak == nil);

  // CHECK-NEXT: the copy has both: 1
  // CHECK-NEXT: strong freed
  // CHECK-NEXT: and its weak is cleared: 1
  holder->weak = holder->strong;
  Holder *copy = copyObject(holder, 0);
  holder = nil;
  printf("the copy has both: %d\n", copy->strong && copy->weak == copy->strong);
  copy->strong = nil;
  printf("and its weak is cleared: %d\n", copy->weak == nil);
}
