// Literals and for...in, in the forms that are easy to get wrong.
// RUN: %run %s --werror | FileCheck %s
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

typedef struct __attribute__((objc_boxable)) { int x; double y; } Spot;
enum Colour : short { Red = 3 };

static NSString *const Greeting = @"a\0b" @"\"?\\" "é";
static const char Encoded[] = @encode(Spot *);

static id noted(id object) { printf("%s ", [[object description] UTF8String]); return object; }
static Spot spot(void) { return (Spot){1, 2}; }

int main(void) {
  @autoreleasepool {
    printf("%lu %s %zu\n", Greeting.length, Encoded, sizeof @encode(int));
    // CHECK: 7 ^{?=id} 2
    printf("%s %s %s %s %s %s\n", @YES.objCType, @'a'.objCType, (@-1.5f).objCType,
           @(Red).objCType, @(spot()).objCType, @(Encoded).UTF8String);
    // A plain char is unsigned on arm64, and so is boxed as a short.
    // CHECK-NEXT: c {{c|s}} f s {?=id} ^{?=id}
    NSDictionary *pairs = @{noted(@"k1") : noted(@1), // first
                            noted(@"k2") : @[ noted(@2), noted(@"3"), @{}, @[], ^{} ]};
    printf("%lu %d\n", [pairs[@"k2"] count], @selector(a::b:) == sel_registerName("a::b:"));
    // CHECK-NEXT: k1 1 k2 2 3 5 1
    if (@available(macOS 11, *))
      printf("%d\n", @protocol(NSCopying) == objc_getProtocol("NSCopying"));
    // CHECK-NEXT: 1

    NSMutableSet *many = [NSMutableSet set];
    for (int i = 0; i < 50; ++i)
      [many addObject:@(i)];
    int sum = 0;
    for (NSNumber *each in many)
      for (__unused id twice in @[ each, each ])
        sum += each.intValue;
    NSNumber *found = @0, *last = @0;
    for (found in many)
      if (found.intValue == 33)
        break;
    for (last in (NSArray *)nil)
      ++sum;
    for (Class kind in @[ [NSObject class] ])
      for (void (^block)(Class) in @[ ^(Class c) { printf("%s ", class_getName(c)); } ])
        block(kind);
    printf("%d %d %d\n", sum, found.intValue, last == nil);
    // CHECK-NEXT: NSObject 2450 33 1
  }
}
