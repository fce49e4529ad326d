// An object's first word on arm64, in whichever layout the runtime was built with.
// REQUIRES: arm64
// RUN: %run %s | FileCheck %s --match-full-lines
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

typedef struct {
    uint64_t mask, magicMask, magicValue;
    int weakBit, sideTableBit, countShift;
} Layout;

static const Layout arm64 = {0x0000000ffffffff8, 0x000003f000000001, 0x000001a000000001, 42, 44, 45};
static const Layout arm64e = {0x007ffffffffffff8, 1, 1, 2, 55, 56};

extern const uintptr_t objc_debug_isa_class_mask;

static uint64_t isaOf(id object) { return *(uint64_t *)object; }

int main(void) {
    Layout layout = objc_debug_isa_class_mask == arm64.mask ? arm64 : arm64e;
    id object = [NSObject new];

    // CHECK: class 1, magic 1, and nothing else but a count of one 1
    uint64_t isa = isaOf(object), cls = (uint64_t)[NSObject class];
    printf("class %d, magic %d, and nothing else but a count of one %d\n", (isa & layout.mask) == cls,
           (isa & layout.magicMask) == layout.magicValue,
           isa == (cls | layout.magicValue | 1UL << layout.countShift));

    // CHECK-NEXT: has_assoc 1
    objc_setAssociatedObject(object, &isa, [NSObject class], OBJC_ASSOCIATION_ASSIGN);
    printf("has_assoc %d\n", (isaOf(object) ^ isa) == 2);

    // CHECK-NEXT: weakly_referenced 1
    isa = isaOf(object);
    __weak id weak = object;
    printf("weakly_referenced %d\n", (isaOf(object) ^ isa) == 1UL << layout.weakBit);

    // CHECK-NEXT: overflowed: half inline 1, has_sidetable_rc 1, count 1
    uint64_t limit = 1UL << (64 - layout.countShift);
    for (uint64_t count = 1; count < limit; count++)
        [object retain];
    printf("overflowed: half inline %d, has_sidetable_rc %d, count %d\n",
           isaOf(object) >> layout.countShift == limit / 2, (int)(isaOf(object) >> layout.sideTableBit & 1),
           [object retainCount] == limit);

    // CHECK-NEXT: freed 1
    for (uint64_t count = 0; count < limit; count++)
        [object release];
    printf("freed %d\n", weak == nil);
}
