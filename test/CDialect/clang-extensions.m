// FLAGS: -w
// What Clang accepts in C, and g++ reads otherwise or not at all.
#import <Foundation/Foundation.h>
#include <ptrauth.h>

static int hidden(void) { return 5; }
static int value = 9;
int visible(void) __attribute__((alias("hidden")));
extern int other __attribute__((alias("value")));

static struct Late lateAndStatic;
struct Late late;
struct Late { int n; };

static int calls;
static int next(void) { return ++calls; }
static int pair(int a, int b) { return a * 10 + b; }
static int run(int (^block)(void)) { return block(); }

static void showPair(int count, ...) {
  va_list rest;
  va_start(rest, count);
  float pair[2];
  memcpy(pair, (float *)va_arg(rest, float[2]), sizeof pair);
  va_end(rest);
  printf("a struct as an array: %g %g\n", pair[0], pair[1]);
}

#pragma clang attribute push(__attribute__((annotate("all"))), apply_to = function)
static int annotated(void) { return 1; }
#pragma clang attribute pop

#define WEAKLY _Pragma("weak absent")
WEAKLY
void absent(void);

typedef int Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

@interface Arrow : NSObject
@property(nonatomic) Floats direction;
@end
@implementation Arrow
@end

int main(void) {
  printf("aliases: %d %d %d %d\n", visible(), other, annotated(), absent != NULL);
  printf("late: %d\n", ++late.n + ++lateAndStatic.n);

  struct { unsigned bits : 3; } field = {1};
  printf("a bit-field's old value is unsigned: %d\n", field.bits++ - 5 > 0);

#pragma unroll 2
  for (int i = 0; i < 2; i++) {
    int i = 7;
    printf("hidden: %d\n", i);
  }

  showPair(1, (struct { float x, y; }){1, 2});

  Floats floats = {1, 2, 3, 4};
  Ints bits = floats;
  Arrow *arrow = [Arrow new];
  arrow.direction = (Floats){5, 6, 7, 8};
  printf("vector: %x %g\n", bits[0], arrow.direction[1]);
  [arrow release];

  NSUInteger sizes[2] = {7, [1] [@"abc" length]};
  char exact[1] = @encode(int);
  printf("lists: %lu %lu %c\n", sizes[0], sizes[1], exact[0]);

  printf("%zu\n", sizeof(char[pair(next(), next())]));
  printf("%zu\n", sizeof(char[run(^{ return 3; })]));
  int rows[2][calls];
  typeof(rows[pair(next(), next()) % 2]) row;
  printf("%zu after %d calls\n", sizeof row, calls);
  printf("%zu", sizeof rows[next() % 2]);
  printf(" after %d calls\n", calls);
}
