// C++ objects as arguments are made in order, and no more often than by Clang.
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s

#import <objc/NSObject.h>
#include <stdio.h>

struct Loud {
  int value;
  Loud(int value) : value(value) { printf("make%d ", value); }
  Loud(const Loud &from) : value(from.value) { printf("copy%d ", value); }
  Loud(Loud &&from) : value(from.value) { printf("move%d ", value); }
  ~Loud() { printf("~%d ", value); }
};

static int counter;

@interface Taker : NSObject
@end
@implementation Taker
- (int)tens:(Loud)a ones:(Loud)b { return 10 * a.value++ + b.value; }
- (Loud)loud { return 7; }
- (int &)count { return counter; }
@end

struct Handle {
  Taker *taker;
  operator Taker *() const { return taker; }
};

int main() {
  Taker *taker = [Taker new];
  Loud one = 1, two = 2;
  printf("= %d\n", [taker tens:one ones:two]);
  // CHECK: make1 make2 copy1 copy2 = 12
  printf("= %d\n", [taker tens:3 ones:[taker loud]]);
  // CHECK-NEXT: ~2 ~2 make3 make7 = 37
  printf("= %d %d\n", [(Taker *)nil loud].value, one.value);
  // CHECK-NEXT: ~7 ~4 = 0 1
  Handle handle{taker};
  [handle count] = 4;
  taker.count += 2;
  __typeof__(taker.count) copy = counter;
  printf("= %d\n", copy);
  // CHECK-NEXT: ~0 = 6
}
