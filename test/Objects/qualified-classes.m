// `const` on a class means nothing to Objective-C, and is often written by mistake.
// FLAGS: -w
// LEAKS: without ARC, nothing releases the tag.
// RUN: %run %s | FileCheck %s
// RUN: %run %s --flags=-fobjc-arc | FileCheck %s
// CHECK: key 3 key key 3
#import <Foundation/Foundation.h>
#include <stdio.h>

static const NSString *key = @"key";
static const NSString *label(void) { return key; }
static NSUInteger measure(const NSString *text) { return text.length; }

@interface Tag : NSObject
@property(copy) const NSString *name;
@end
@implementation Tag
@end

int main(void) {
    @autoreleasepool {
        NSString *plain = key, *result = label();
        volatile NSString *shaky = result;
        NSDictionary *pairs = @{key : key};
        Tag *tag = [Tag new];
        tag.name = (const NSString *)plain;
        printf("%s %lu %s %s %lu\n", plain.UTF8String, measure(shaky), [pairs[key] UTF8String],
               tag.name.UTF8String, [label() length]);
    }
}
