// The sections of Clang's "Language Specification for Blocks", in plain C.
// FLAGS: -fblocks
// RUN: %run %s --werror | FileCheck %s --match-full-lines

#include <Block.h>
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

// The block type, and block variable declarations
typedef int (^Unary)(int);
struct Table {
  Unary plain, (^factory)(int), many[2];
};
static int (^(^adder)(int))(int) = ^(int a) {
  return Block_copy(^(int b) { return a + b; });
};
static int negate(int n) { return -n; }
static int (*(^chooser)(void))(int) = ^{ return negate; };
static int (^(*pointerToArray)[2])(int);

// A block can name the variable that it initialises.
static const Unary factorial = ^(int n) { return n ? n * factorial(n - 1) : 1; };
Unary parity[] = {^(int n) { return n ? parity[1](n - 1) : 1; },
                  ^(int n) { return n ? parity[0](n - 1) : 0; }};

static void declarations(void) {
  // CHECK: 5 -4 2 120 0
  struct Table table = {.factory = adder, .many = {0, ^(int n) { return n / 2; }}};
  table.plain = table.factory(2);
  pointerToArray = &table.many;
  printf("%d %d %d %d %d\n", table.plain(3), chooser()(4), (*pointerToArray)[1](5),
         factorial(5), parity[0](7));
  Block_release(table.plain);

  // CHECK-NEXT: 8 55
  static Unary fibonacci = ^(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
  };
  __block Unary sum = ^(int n) { return n ? n + sum(n - 1) : 0; };
  printf("%d %d\n", fibonacci(6), sum(10));

  // CHECK-NEXT: 1 1 8
  void *erased = (void *)factorial;
  printf("%d %d %zu\n", (Unary)erased == factorial, !table.many[0], sizeof ^{});
}

// Block literal expressions, and the invoke operator
static void literals(int bias) {
  // CHECK-NEXT: 1 8 4 7 6.5
  printf("%zu %zu %zu %d %g\n", sizeof(^char { return 1; }()),
         sizeof(^(void) { return 1.0; }()), sizeof(^{ return 'a' < bias; }()),
         ^int(int count, ...) {
           va_list rest;
           va_start(rest, count);
           int total = bias;
           while (count--)
             total += va_arg(rest, int);
           va_end(rest);
           return total;
         }(2, 2, 4),
         (^(float f) { return f + bias; })(5.5));

  // CHECK-NEXT: unprototyped 3 2.5
  void (^unprototyped)() = ^(int i, double d) { printf("unprototyped %d %g\n", i, d); };
  unprototyped((short)3, 2.5f);

  // CHECK-NEXT: callee first second 12
  int (^pair)(int, int) = ^(int a, int b) { return a * 10 + b; };
  printf("%d\n", (printf("callee "), pair)((printf("first "), 1),
                                            (printf("second "), 2)));

  // CHECK-NEXT: copied 4, constant 3, stable 1
  int value = 4, impl = 0, Desc = 0, __cself = 0;
  const int size = 3;
  const int * (^address)(void) = ^{ return &value; };
  void (^report)(void) = ^{
    char sized[size];
    printf("copied %d, constant %zu, stable %d\n", value + impl + Desc + __cself,
           sizeof sized, address() == address());
  };
  value = 5;
  report();
  assert(^(int a, int b) { return a + b + value; }(1, 2) == 8);
}

// The copy and release operations, and the __block storage qualifier
static void finish(long *counter) { printf("cleaned up at %ld\n", *counter); }

static Unary storage(double start) {
  __block long counter __attribute__((cleanup(finish))) = start, plain = 2;
  __block const char letter = 'a' + plain;
  __block _Alignas(16) char aligned = 1;
  __block int unshared[2] = {1, 2}, __size = unshared[1];
  Unary next = Block_copy(^(int step) {
    aligned = (unsigned long)&aligned % 16;
    return (int)(counter += step) + letter - 'c' + aligned + __size - 2;
  });
  counter += 10;
  return next;
}

// Control flow
static void control(void) {
  // CHECK: 0 1 | 10 11 | 2 | jumped 3 | 0 1 2 done
  for (int i = 0; i < 4; i++) {
    switch (i) {
    case 0:
    case 1:
      ^{
        for (int j = 0;; j++) {
          if (j == 2)
            break;
          printf("%d ", i * 10 + j);
        }
      }();
      break;
    case 2:
      ^{ goto out; out: printf("%d ", i); return; }();
      break;
    default:
      goto out;
      ^{ printf("%d", i); }();
    out:
      ^{ printf("jumped %d ", i); }();
    }
    printf("| ");
  }
  for (int i = 0; ^{ return i < 3; }(); i = ^{ return i + 1; }())
    printf("%d ", i);
  int n = 2;
  do
    n--;
  while (^{ return n; }());
  puts(n ? "wrong" : ^{ return n ? "wrong" : "done"; }());
}

int main(void) {
  declarations();
  literals(1);
  Unary next = storage(1.5);
  assert(next(1) == 12 && next(2) == 14);
  Block_release(next);
  control();
  return 0;
}
