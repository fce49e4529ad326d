// Every place that a result can come back in, from an object, nil and super.
// RUN: %run %s --werror | FileCheck %s
// RUN: objc-rewrite -target x86_64-linux-gnu %s -o - | grep -v '^ *//' | FileCheck %s --check-prefix=CXX

#import <objc/NSObject.h>
#include <stdio.h>
#include <string.h>

typedef struct { float x, y; long z; } Mixed;
typedef struct { double a, b, c, d; } Large;
typedef struct { long double value; } Extended;
typedef union { long double value; long bits; } Either;
typedef struct __attribute__((packed)) { char tag; int value; } Packed;
typedef struct { const long a, b, c; } Constant;
typedef float Vector __attribute__((vector_size(16)));

// For nil, Clang itself leaves an Extended undefined.
#define EACH_RESULT(DO)                                        \
  DO(float, single, 1.5f, result)                              \
  DO(long double, extended, 2.5L, result)                      \
  DO(__int128, wide, (__int128)3 << 64, result >> 64)          \
  DO(_Complex double, pair, 4.0i, __imag__ result)             \
  DO(_Complex long double, extendedPair, 5.0Li, __imag__ result) \
  DO(Mixed, mixed, ((Mixed){1, 2, 4}), result.y + result.z)    \
  DO(Large, large, ((Large){1, 2, 3, 6}), result.a + result.d) \
  DO(Extended, wrapped, (Extended){8}, receiver ? result.value : 0) \
  DO(Either, either, (Either){9}, result.value)                \
  DO(Packed, packed, ((Packed){1, 9}), result.tag + result.value) \
  DO(Constant, constant, ((Constant){1, 2, 11}), result.c)     \
  DO(Vector, vector, ((Vector){1, 2, 3, 12}), result[3])

#define RETURN(Type, name, value, read) - (Type)name { return value; }
#define INHERIT(Type, name, value, read) - (Type)name { return [super name]; }
#define PRINT(Type, name, value, read) \
  { Type result = [receiver name]; printf(" %g", (double)(read)); }

@interface Base : NSObject
@end
@implementation Base
EACH_RESULT(RETURN)
@end

@interface Derived : Base
@end
@implementation Derived
EACH_RESULT(INHERIT)
@end

__attribute__((noinline)) static void soilStack(void) {
  volatile char junk[2048];
  memset((char *)junk, 0x5a, sizeof junk);
}

__attribute__((noinline)) static void print(const char *title, Base *receiver) {
  printf("%s:", title);
  EACH_RESULT(PRINT)
  puts("");
}

int main(void) {
  print("base", [[Base new] autorelease]);
  print("super", [[Derived new] autorelease]);
  soilStack();
  print("nil", nil);
}

// CHECK: base: 1.5 2.5 3 4 5 6 7 8 9 10 11 12
// CHECK: super: 1.5 2.5 3 4 5 6 7 8 9 10 11 12
// CHECK: nil: 0 0 0 0 0 0 0 0 0 0 0 0

// CXX: ((Large (*)(objc::Super *, SEL))objc_msgSendSuper2_stret)(objc::Super{self, CLASS_Derived}, SEL_large)
// CXX: ((long double (*)(id, SEL))objc_msgSend_fpret)(receiver, SEL_extended)
// CXX: objc_msgSend_fp2ret
// CXX: objc::unless_nil<Large>(receiver, (Large (*)(id, SEL))objc_msgSend_stret)(receiver, SEL_large)
