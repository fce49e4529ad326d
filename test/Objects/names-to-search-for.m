// FLAGS: -fobjc-arc
// The output has what tutorials tell their readers to search for.
// RUN: objc-rewrite -fobjc-arc %s -o - | FileCheck %s
// RUN: %run %s | FileCheck %s --check-prefix=PRINTS
#import <Foundation/Foundation.h>

// CHECK: {{^}}// struct __block_impl { void *isa; int Flags; int Reserved; void *FuncPtr; };
// CHECK: {{^}}// struct _class_t { _class_t *isa;
// CHECK: {{^}}// struct _class_ro_t {
// CHECK-NEXT: unsigned flags;
// CHECK: {{^}}// struct _category_t {
// CHECK-NEXT: const char *name;
// CHECK: {{^}}// struct __AtAutoreleasePool {
// CHECK-NEXT: objc_autoreleasePoolPush();
// CHECK: {{^}}static __NSConstantStringImpl STR_你好_world =

@interface Greeter : NSObject
@end
@implementation Greeter
@end
@implementation Greeter (Chinese)
- (NSString *)greeting { return @"你好，world"; }
@end

int main(void) {
  @autoreleasepool {
    Greeter *greeter = [Greeter new];
    // CHECK:      {{^ *}}// objc::Weak is __weak: objc_initWeak
    // CHECK-NEXT: {{^ *}}objc::Weak<Greeter *> weak =
    __weak Greeter *weak = greeter;
    // PRINTS: 你好，world
    ^{ puts(weak.greeting.UTF8String); }();
  }
}
