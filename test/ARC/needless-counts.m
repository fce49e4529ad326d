// Under -O, a retain and a release that could change no lifetime are left out. The others stay.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror --flags=-O2 | FileCheck %s
// RUN: objc-rewrite -fobjc-arc -O2 %s -o - | grep -v '^ *//' | FileCheck %s --check-prefix=FAST
// RUN: objc-rewrite -fobjc-arc %s -o - | grep -v '^ *//' | FileCheck %s --check-prefix=PLAIN --implicit-check-not=_Block_object_assign

#import <objc/NSObject.h>
#include <stdio.h>

typedef int (^Reader)(void);

@interface Item : NSObject
@property(nonatomic) int tag;
@property(nonatomic) Item *next;
@end

static void showTag(Item *__strong **place) { printf("last look at %d\n", (**place).tag); }

@implementation Item
// FAST-LABEL: _I_Item_initWithTag_(
// FAST: return objc::hand_over(self);
// PLAIN: return objc::retain(self);
- (instancetype)initWithTag:(int)tag {
  if ((self = [super init]))
    _tag = tag;
  if (tag < 0)
    return nil;
  return self;
}

// FAST-LABEL: _I_Item_initWatched(
// FAST: return objc::retain(self);
- (instancetype)initWatched {
  self = [self initWithTag:2];
  __attribute__((cleanup(showTag))) Item *__strong *watch = &self;
  return self;
}

- (instancetype)initFinally {
  @try {
    self = [self initWithTag:3];
    return self;
  } @finally {
    printf("finally %d\n", _tag);
  }
}

// FAST-LABEL: _I_Item_newFollower(
// FAST: return objc::retain(objc::move(follower));
- (Item *)newFollower {
  Item *follower = [[Item alloc] initWithTag:_tag + 10];
  self.next = follower;
  return follower;
}

- (void)dealloc { printf("end of %d\n", _tag); }
@end

static Item *make(int tag) __attribute__((ns_returns_retained)) { return [[Item alloc] initWithTag:tag]; }
static Reader kept;
static Item *shared;
static int readAfterClearing(Reader reader, Item *__strong *place) { return *place = nil, reader(); }
static int readWith(Reader reader, Item *other) { return reader(); }

// FAST-LABEL: void borrows(
// FAST: _Block_object_assign(&dst->local, src->local, objc::BLOCK_FIELD_IS_OBJECT);
// FAST: _Block_object_assign(&dst->parameter, src->parameter, objc::BLOCK_FIELD_IS_OBJECT);
static void borrows(__strong Item *parameter) {
  Item *local = make(20);
  shared = nil;
  kept = ^{ return local.tag + parameter.tag; };
}

// FAST-LABEL: void owns(
// FAST-NOT: _Block_object_assign
// FAST-LABEL: int main(
static void owns(void) {
  Item *assigned = make(30), *reached = make(31);
  printf("%d\n", readWith(^{ return assigned.tag; }, assigned = nil));
  printf("%d\n", readAfterClearing(^{ return reached.tag; }, &reached));
  puts("still held");
}

int main(void) {
  (void)make(1), (void)make(-1);
  // CHECK: end of -1
  // CHECK-NEXT: end of 1
  (void)[[Item alloc] initWatched];
  // CHECK-NEXT: last look at 2
  // CHECK-NEXT: end of 2
  (void)[[[Item alloc] initFinally] newFollower];
  // CHECK-NEXT: finally 3
  // CHECK-NEXT: end of 3
  // CHECK-NEXT: end of 13

  shared = make(21);
  borrows(shared);
  printf("%d\n", kept());
  kept = nil;
  // CHECK-NEXT: 41
  // CHECK-NEXT: end of 21
  // CHECK-NEXT: end of 20

  owns();
  // CHECK-NEXT: 30
  // CHECK-NEXT: 31
  // CHECK-NEXT: still held
  // CHECK-NEXT: end of 31
  // CHECK-NEXT: end of 30
}
