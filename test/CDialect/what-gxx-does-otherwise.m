// C that is also C++, and means something else to g++.
#import <objc/NSObject.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum Level { low, high };

@interface Gauge : NSObject {
@public
  unsigned step : 3;
}
@property enum Level level;
@end
@implementation Gauge
@end

static int say(int n) { return printf("<%d>", n), n; }

static void bitFieldsArePromoted(void) {
  struct { unsigned a : 3, b : 3; } bits = {3, 2};
  volatile int which = 1;
  int quotient = -6, remainder = -7, byIvar = -6;
  Gauge *gauge = [Gauge new];
  gauge->step = 3;
  quotient /= bits.a, remainder %= bits.a, byIvar /= gauge->step;
  printf("%d %d %d\n", quotient, remainder, byIvar);
  printf("%d %d %d\n", (which ? bits.a : bits.b) - 9 < 0, (which ? bits.a : -1) - 9 < 0, (bits.a ?: bits.b) - 9 < 0);
  enum Level level = high;
  __typeof__(gauge.level) same = high;
  printf("%d %d %d\n", gauge.level++ - 9 < 0, (level ?: same) - 9 < 0, ({ which ? level : same; }) - 9 < 0);
  char byProperty[gauge.level][gauge.level + 1];
  printf("%zu %zu\n", sizeof byProperty, sizeof(int[gauge.level]));
  [gauge release];
  struct { unsigned long bits : 40; } wide = {1};
  printf("%lx %lx\n", ~wide.bits, -wide.bits);
}

static void boundsRunFromTheLeft(void) {
  int first = say(0), grid[say(1)][say(2)], (*rows)[say(3)][say(4)] = 0;
  typedef char Page[say(5)][say(6)];
  Page page;
  printf(" %d %zu %zu %zu\n", first, sizeof grid, sizeof *rows, sizeof page);
  typedef char Line[first + 1];
  first = 9;
  printf("%zu %zu\n", sizeof(Line), _Alignof(int[say(7)]));
}

static struct Tally { int count; } tallies[2], *current = tallies;
static int advance(void) { return ++current++->count; }
static void report(struct Tally tally, int) { printf("%d\n", tally.count); }

static struct { int items[1]; } left, right;
static int changeLeft(void) { return left.items[0]++; }

static int inPrototype(enum { hidden = 4 } choice) { return choice + hidden; }
static int hidden = 5;
int withOwnStruct(struct Text { int other; } *unused) { return 0; }
static struct Text { int length; char letters[]; } greeting = {5, "hello"};

#define QUOTE(e) printf("%s is %d\n", #e, (int)(e))
#define EXPAND_AND_QUOTE(e) QUOTE(e)
#define PASTE(a, b) a##b
#define EXPAND_AND_PASTE(a, b) PASTE(a, b)

int main(void) {
  bitFieldsArePromoted();
  boundsRunFromTheLeft();
  // Clang finds a struct in its turn, and copies it at the call.
  report(*current, advance());
  printf("%d %d\n", (current ? left : right).items[changeLeft()], inPrototype(hidden));

  union { char room[16]; struct Text text; } copy = {.room = "...........!"};
  copy.text = greeting;
  printf("%s %c\n", copy.room + sizeof greeting, changeLeft()["abcdef" + left.items[0]]);

  _Alignas(64) char aligned = 0;
  int objc_msgSend = ^{ return (int)__alignof__(aligned) + aligned; }();
  printf("%d %d\n", objc_msgSend, [NSObject isSubclassOfClass:[Gauge class]]);

  int v1 = 1, vtrue = 2;
  EXPAND_AND_QUOTE(current != NULL);
  EXPAND_AND_QUOTE(v1 == YES);
  printf("%d of %d\n", EXPAND_AND_PASTE(v, true), v1 + vtrue);

  volatile float below = -1;
  BOOL isNegative = signbit(below);
  char room[10];
  printf("%d %d %zu\n", isNegative, __builtin_classify_type(1 < 2), __builtin_object_size(room + 2, 1));

  struct { void *isa; int flags, reserved; void *invoke; unsigned long *descriptor; } *block = (void *)^{ return v1; };
  printf("a block of %lu bytes\n", block->descriptor[1]);
}
