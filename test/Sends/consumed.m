// Who releases a consumed receiver or argument, also when the receiver is nil.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror | FileCheck %s

#import <objc/NSObject.h>
#include <stdio.h>

#define CONSUMED __attribute__((ns_consumed))

@interface Thing : NSObject
@end
@implementation Thing {
  const char *_name;
}
- (instancetype)initNamed:(const char *)name after:(id)earlier {
  if ((self = [super init]))
    _name = name;
  return self;
}
- (instancetype)initNamed:(const char *)name {
  return [self initNamed:name after:self];
}
- (instancetype)initReplaced {
  self = [self initNamed:"first"];
  return [[Thing alloc] initNamed:"second"];
}
- (int)take:(CONSUMED id)a and:(CONSUMED id)b then:(int)n { return n; }
- (void)spend __attribute__((ns_consumes_self)) { printf("spend "); }
- (void)dealloc { printf("~%s ", _name); }
@end

static int number(void) { printf("number "); return 7; }

int main(void) {
  Thing *none = nil, *kept = [[Thing alloc] initNamed:"kept"];
  printf("= %d\n", [none take:[[Thing alloc] initNamed:"a"] and:[[Thing alloc] initNamed:"b"] then:number()]);
  // CHECK: number ~a ~b = 0
  printf("= %d\n", [kept take:[[Thing alloc] initNamed:"a"] and:kept then:number()]);
  // CHECK-NEXT: number ~a = 7
  [none take:kept and:nil then:0];
  [kept spend];
  [[[Thing alloc] initReplaced] spend];
  kept = nil;
  puts("end");
  // CHECK-NEXT: spend ~first spend ~second ~kept end
}
