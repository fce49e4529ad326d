// The operands of an operator run from left to right, and `super` is read first.
// RUN: %run %s --werror --expect %S/operand-order.out
// RUN: objc-rewrite %s -o - | FileCheck %s
#import <objc/NSObject.h>
#include <stdio.h>

static int count, position = 1;

@interface Reader : NSObject
@property int base;
@end
@implementation Reader
- (int)next {
  position += 10;
  return ++count;
}
- (int)add:(int)more {
  return _base + more;
}
@end

@interface Swapper : Reader
@end
@implementation Swapper
- (int)addFor:(Swapper *)other {
  return [super add:(self = other, 1)];
}
@end

// A function that only reads needs no order.
// CHECK: return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

int main(void) {
  @autoreleasepool {
    Reader *r = [[Reader new] autorelease];
    // CHECK: int tmp = position;
    int sum = position + [r next];
    printf("%d %d %d\n", sum, -[r next] + [r next], [r next] * 100 + 1 - [r next] * 10 - [r next]);
    printf("%d\n", position < [r next] + position - 8);

    Swapper *one = [[Swapper new] autorelease], *two = [[Swapper new] autorelease];
    two.base = 10;
    printf("%d %d\n", [one addFor:two], fibonacci(10));
  }
}
