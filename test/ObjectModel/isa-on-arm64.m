// An object's first word on arm64, in the layout that the runtime was built for.
// REQUIRES: arm64
// RUN: %run %s --flags=-DLAYOUT=%if arm64-33 %{arm64%} %else %{arm64e%} | FileCheck %s --match-full-lines
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

typedef struct {
    uint64_t mask, magicMask, magicValue;
    int weakBit, sideTableBit, countShift, classWidth, dtorFlag;
} Layout;

const Layout arm64 = {0x0000000ffffffff8, 0x000003f000000001, 0x000001a000000001, 42, 44, 45, 33, 4};
const Layout arm64e = {0x007ffffffffffff8, 1, 1, 2, 55, 56, 52, 0};

static uint64_t isaOf(id object) { return *(uint64_t *)object; }

@interface Probe : NSObject {
    __weak id _other;
}
@end
@implementation Probe
- (void)dealloc {
    printf("deallocating: extra_rc %d\n", (int)(isaOf(self) >> LAYOUT.countShift));
    [super dealloc];
}
@end

int main(void) {
    Layout layout = LAYOUT;
    id object = [NSObject new];

    // CHECK: class 1, magic 1, and nothing else but a count of one 1
    uint64_t isa = isaOf(object), cls = (uint64_t)[NSObject class];
    printf("class %d, magic %d, and nothing else but a count of one %d\n", (isa & layout.mask) == cls,
           (isa & layout.magicMask) == layout.magicValue,
           isa == (cls | layout.magicValue | 1UL << layout.countShift));

    // CHECK-NEXT: by shifts 1, class to metaclass 1
    int spare = 64 - layout.classWidth;
    printf("by shifts %d, class to metaclass %d\n", isa >> 3 << spare >> (spare - 3) == cls,
           (isaOf((id)cls) & layout.mask) == (uint64_t)object_getClass((id)cls));

    // The arm64e layout has no bit for it.
    // CHECK-NEXT: has_cxx_dtor 1
    // CHECK-NEXT: deallocating: extra_rc 0
    id probe = [Probe new];
    printf("has_cxx_dtor %d\n", (isaOf(probe) & 4) == layout.dtorFlag);
    [probe release];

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
