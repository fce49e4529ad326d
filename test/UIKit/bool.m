// BOOL is bool on iOS, as it is on an iPhone, and Foundation still takes and gives it.
// RUN: %run %s --flags='-fobjc-arc -DTARGET_OS_IOS' | FileCheck %s --match-full-lines
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Lamp : NSObject
@property BOOL lit;
@end
@implementation Lamp
- (BOOL)isEqual:(id)other { return 256; }
@end

int main(void) {
  @autoreleasepool {
    Lamp *lamp = [Lamp new];
    int bits = 256;
    lamp.lit = bits;
    printf("%d %d %s\n", lamp.lit == YES, OBJC_BOOL_IS_BOOL, property_getAttributes(class_getProperty(Lamp.class, "lit"))); // CHECK: 1 1 TB,V_lit
    NSData *json = [NSJSONSerialization dataWithJSONObject:@[ [lamp valueForKey:@"lit"], @(lamp.lit), @NO ] options:0 error:NULL];
    printf("%.*s\n", (int)json.length, (const char *)json.bytes); // CHECK-NEXT: [true,true,false]
    [lamp setValue:@0 forKey:@"lit"];
    printf("%d %d %d\n", lamp.lit, [@[ lamp ] containsObject:@1] || [@[ @1 ] containsObject:lamp], (@256).boolValue); // CHECK-NEXT: 0 1 1
  }
}
