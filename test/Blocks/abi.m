// The sections of Clang's "Block Implementation Specification", read through
// the structs that it gives.
// RUN: %run %s --werror | FileCheck %s --match-full-lines
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s --match-full-lines
// RUN: objc-rewrite %s -o - | grep -v CXX | FileCheck %s --check-prefix=CXX

#include <Block.h>
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdint.h>
#include <stdio.h>

// Tutorials declare these for themselves.
enum {
  BLOCK_IS_NOESCAPE = 1 << 23,
  BLOCK_HAS_COPY_DISPOSE = 1 << 25,
  BLOCK_HAS_STRET = 1 << 29
};
#define BLOCK_HAS_SIGNATURE (1 << 30)
struct __block_impl {
  void *isa;
  unsigned flags, reserved;
  void (*invoke)(void *, ...);
  const uintptr_t *descriptor;
};
struct Byref {
  void *isa;
  struct Byref *forwarding;
  int flags, size;
  int value;
};

#define LITERAL(...) ((struct __block_impl *)(__bridge void *)(__VA_ARGS__))
#define CAPTURES(type, ...) ((type *)(LITERAL(__VA_ARGS__) + 1))

static void show(const char *name, const struct __block_impl *block) {
  const uintptr_t *rest =
      block->descriptor + (block->flags & BLOCK_HAS_COPY_DISPOSE ? 4 : 2);
  printf("%s: %s %#x %s", name, class_getName((__bridge Class)block->isa),
         block->flags & ~BLOCK_HAS_STRET, (const char *)rest[0]);
  if (block->flags >> 31 && rest[1] < 0x1000)
    printf(" %03x", (int)rest[1]);
  else if (block->flags >> 31)
    for (const char *step = (const char *)rest[1]; *step; step++)
      printf(" %02x", *step);
  puts("");
}

static void borrow(__attribute__((noescape)) void (^block)(void)) {
  show("noescape", LITERAL(block));
  block();
}

struct Large {
  long cells[8];
};
typedef struct Opaque *__attribute__((NSObject)) Counted;

// CXX-LABEL: int main(
int main(void) {
  // High level
  // A plain char is unsigned on arm64.
  // CHECK: global: __NSGlobalBlock__ 0x50000000 i20@?0{{c|C}}8d12
  // CXX: struct __main_block_impl_0 {
  // CXX: static int __main_block_func_0(const __main_block_impl_0 *__cself, char c, double d) { return c + d; }
  // CXX: __main_block_desc_0 = {0, sizeof(__main_block_impl_0), "i20@?0c8d12"
  // CXX: _NSConcreteGlobalBlock
  show("global", LITERAL(^int(char c, double d) { return c + d; }));
  // CHECK-NEXT: constants: __NSGlobalBlock__ 0x50000000 d8@?0
  const int three = 3;
  const double half = 0.5;
  show("constants", LITERAL(^{ return three * half; }));
  // CHECK-NEXT: stret 1
  struct __block_impl *large = LITERAL(^{ return (struct Large){{1}}; });
#ifdef __x86_64__
  printf("stret %d\n", !!(large->flags & BLOCK_HAS_STRET));
#else
  printf("stret %d\n", !(large->flags & BLOCK_HAS_STRET));
#endif

  // Imported const copy variables, largest alignment first
  // CHECK-NEXT: scalars: __NSStackBlock__ 0xc0000000 v12@?0i8
  // CHECK-NEXT: 2.5 7 x in 48 bytes
  // CHECK-NEXT: invoked with 9: x 7 2.5
  char c = 'x';
  int i = 7;
  double d = 2.5;
  struct __block_impl *scalars =
      LITERAL(^(int n) { printf("invoked with %d: %c %d %g\n", n, c, i, d); });
  struct {
    double d;
    int i;
    char c;
  } *held = (void *)(scalars + 1);
  show("scalars", scalars);
  printf("%g %d %c in %d bytes\n", held->d, held->i, held->c,
         (int)(scalars->descriptor[1] + 7) & ~7);
  ((void (*)(void *, int))scalars->invoke)(scalars, 9);

  // Imported const copy of a block reference
  // CHECK-NEXT: block: __NSStackBlock__ 0xc2000000 v8@?0 100
  // CHECK-NEXT: inner copy is a __NSMallocBlock__
  void (^inner)(void) = ^{ printf("%d", i); };
  struct __block_impl *outer = LITERAL(^{ inner(); });
  show("block", outer);
  struct __block_impl *copy = _Block_copy(outer);
  printf("inner copy is a %s\n",
         object_getClassName((__bridge id) * (void **)(copy + 1)));
  _Block_release(copy);

  // Importing NSObject variables, and Objective-C objects
  // CHECK-NEXT: object: __NSStackBlock__ 0xc2000000 v8@?0 100
  // CHECK-NEXT: attribute: helpers 1
  NSObject *object = [NSObject new];
  show("object", LITERAL(^{ [object self]; }));
  Counted counted = (__bridge Counted)object;
  printf("attribute: helpers %d\n",
         !!(LITERAL(^{ (void)counted; })->flags & BLOCK_HAS_COPY_DISPOSE));

  // Layout of __block variables, access to them, and importing them
  // CHECK-NEXT: byref: __NSStackBlock__ 0xc2000000 v8@?0 010
  // CHECK-NEXT: on the stack 1, size 32, value 10
  // CHECK-NEXT: moved 1, forwarded 1, stale 10, value 12
  // CXX: struct __Block_byref_n_0 {
  // CXX: __Block_byref_n_0 *__forwarding;
  // CXX: __Block_byref_n_0 n = {nullptr, &n, 0, sizeof n, 10};
  // CXX: __Block_byref_n_0 *n = __cself->n; // bound by ref
  // CXX-NEXT: n->__forwarding->n++;
  // CXX: static void __main_block_copy_{{[0-9]+}}(
  // CXX-NEXT: _Block_object_assign(&dst->n, src->n, objc::BLOCK_FIELD_IS_BYREF);
  // CXX: static void __main_block_dispose_{{[0-9]+}}(
  __block int n = 10;
  struct __block_impl *counter = LITERAL(^{ n++; });
  struct Byref *frame = *(struct Byref **)(counter + 1);
  show("byref", counter);
  printf("on the stack %d, size %d, value %d\n", frame->forwarding == frame,
         frame->size, frame->value);
  copy = _Block_copy(counter);
  struct Byref *heap = *(struct Byref **)(copy + 1);
  ((void (*)(void *))counter->invoke)(counter);
  n++;
  printf("moved %d, forwarded %d, stale %d, value %d\n", heap != frame,
         frame->forwarding == heap && &heap->value == &n, frame->value,
         heap->value);
  _Block_release(copy);

  // __block variables that hold an object or a block have helpers of their own
  // CHECK-NEXT: helpers 1 1, size 48
  __block id shared = object;
  __block void (^sharedBlock)(void) = inner;
  struct Byref **both =
      CAPTURES(struct Byref *, ^{ (void)shared, (void)sharedBlock; });
  printf("helpers %d %d, size %d\n", !!(both[0]->flags & BLOCK_HAS_COPY_DISPOSE),
         !!(both[1]->flags & BLOCK_HAS_COPY_DISPOSE), both[0]->size);

  // __weak and __weak __block, and the layout of mixed captures
  // CHECK-NEXT: mixed: __NSStackBlock__ 0xc2000000 v8@?0 221
  // CHECK-NEXT: gaps: __NSStackBlock__ 0xc2000000 v8@?0 30 21 50
  __weak id weak = object;
  __weak __block id weakShared = object;
  show("mixed", LITERAL(^{
         (void)c, (void)weak, (void)weakShared, (void)inner, (void)n,
             (void)object;
       }));
  struct {
    long before[2];
    __weak id after;
  } record = {{1, 2}, object};
  show("gaps", LITERAL(^{ (void)record, (void)object; }));

  // A block that does not escape needs no helpers
  // CHECK-NEXT: noescape: __NSGlobalBlock__ 0xd0800000 v8@?0 100
  borrow(^{ [object self]; });
#if !__has_feature(objc_arc)
  [object release];
#endif
  return 0;
}
