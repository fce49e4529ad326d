// Nested sends get a line each, and still run, and end their objects, in Clang's order.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror --expect %S/Inputs/nested.txt
// RUN: objc-rewrite -fobjc-arc %s -o %t.cpp && FileCheck %s < %t.cpp
// RUN: not grep '.\{161\}' %t.cpp
#import <Foundation/Foundation.h>

@interface Link : NSObject
@property(nonatomic) int number;
@property(nonatomic, readonly, getter=newNext) Link *next;
@property(nonatomic, copy) NSString *text;
@property(nonatomic) NSRange range;
@end

static int made;
static Link *shared;
static void note(const char *what) { printf("%s ", what); }

@implementation Link
- (instancetype)init {
  if ((self = [super init]))
    printf("+%d ", _number = ++made);
  return self;
}
- (instancetype)initAfter:(Link *)other {
  return [self initWithNumber:other.next.number + 100];
}
- (instancetype)initWithNumber:(int)number {
  if ((self = [super init]))
    printf("+%d ", _number = number);
  return self;
}
- (Link *)newNext { return [Link new]; }
- (NSArray<Link *> *)newPair { return [[NSArray alloc] initWithObjects:self.next, self.next, nil]; }
- (Link *)newShared { return shared = [Link new]; }
- (void)take:(Link *)a and:(Link *)b { printf("take(%d %d %d) ", _number, a.number, b.number); }
- (void)run:(void (^)(void))block with:(Link *)other { block(); }
- (BOOL)check:(Link *)other into:(Link **)result { return (*result = other) != nil; }
- (void)dealloc { printf("-%d ", _number); }
@end

// CHECK-LABEL: static void statements(
static void statements(Link *link) {
  // CHECK:      {{^}}  // [link.next take:link.next.next and:link];
  // CHECK-NEXT: {{^}}  {
  // CHECK-NEXT: objc::Strong<Link *> tmp_newNext = {{.*}}(link, SEL_newNext));
  // CHECK-NEXT: objc::Strong<Link *> tmp_newNext_2 = {{.*}}(link, SEL_newNext));
  // CHECK-NEXT: objc::Strong<Link *> tmp_newNext_3 = {{.*}}(tmp_newNext_2, SEL_newNext));
  // CHECK-NEXT: objc_msgSend)(tmp_newNext, SEL_take_and_, tmp_newNext_3, link);
  // CHECK-NEXT: {{^}}  }
  [link.next take:link.next.next and:link];
  note("|");
  link.next.number = link.next.number + 10;
  note("|");
  link.next.number += link.next.number;
  note("|");
  printf("%zu ", link.next.range.length + link.next.text.length);
}

// CHECK-LABEL: static void declarations(
static void declarations(Link *link) {
  // CHECK:      objc::Strong<Link *> kept = {{.*}}(tmp_newNext_2, SEL_newNext));
  // CHECK-NEXT: tmp_newNext_2 = nullptr; tmp_newNext = nullptr;
  Link *kept = link.next.next.next;
  note("|");
  __weak Link *watched = kept;
  const int sum = watched.next.number + [[Link alloc] initAfter:kept.next].number;
  printf("%d ", sum);
  Link *result;
  BOOL found = [link.next check:kept into:&result] && result.number;
  printf("%d ", found);
}

// CHECK-LABEL: static void heads(
static void heads(Link *link) {
  // CHECK:      {{^}}  // if (link.next.number > 0)
  // CHECK:      int tmp_number = {{.*}}(tmp_newNext, SEL_number);
  // CHECK-NEXT: tmp_newNext = nullptr;
  // CHECK-NEXT: if (tmp_number > 0)
  if (link.next.number > 0)
    note("then");
  if (link.next.next == nil || link.next.number < 0)
    note("never");
  else if (link.next.next)
    note("else");
  // CHECK: objc::move(tmp_newPair)
  for (Link *each in [link.next newPair])
    printf("each(%d) ", each.number);
  note("|");
  for (int i = 0; i < 2 && link.next.number; i++)
    [link.next take:nil and:link.next];
}

// What an earlier operand read stays as it was, and a block lasts to the end of its scope.
static void earlier(Link *link) {
  shared = link;
  [shared take:[link newShared] and:shared];
  shared = nil;
  note("|");
  [link take:link.number ? link.next : nil and:link.next.next];
  note("|");
  {
    Link *captured = link.next;
    [link.next run:^{ printf("block(%d) ", captured.next.number); } with:link.next];
    captured = nil;
    note("end");
  }
}

static int jumps(Link *link, int where) {
  switch (where) {
  case 0:
    [link.next take:link.next and:nil];
    if (link.next.number < 0)
      goto out;
  case 1:
    note("one");
    int number = link.next.number;
    return link.next.number + number;
  default:
    break;
  }
out:
  return ({
    [link.next take:nil and:nil];
    link.next.number;
  });
}

int main(void) {
  @autoreleasepool {
    Link *link = [Link new];
    void (*const parts[])(Link *) = {statements, declarations, heads, earlier};
    for (int i = 0; i < 4; i++) {
      made = 1;
      parts[i](link);
      puts("");
    }
    for (int where = 0; where < 3; where++)
      printf("%d\n", jumps(link, where));
  }
  puts("");
}
