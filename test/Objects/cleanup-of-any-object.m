// One cleanup function serves variables of every class.
// RUN: %run %s --werror | FileCheck %s
// RUN: %run %s --werror --flags='-fobjc-arc -g' | FileCheck %s
// CHECK: body, second, third, first,
#import <Foundation/Foundation.h>
#include <stdio.h>

#if __has_feature(objc_arc)
#define OWNED __strong
#else
#define OWNED
#endif
#define SAID __attribute__((cleanup(say), unused))

static void say(OWNED id *object) { printf("%s, ", [*object description].UTF8String); }

int main(void) {
    @autoreleasepool {
        SAID NSString *first = @"first";
        {
            SAID id third = @"third";
            NSString *second SAID = nil;
            second = @"second";
            printf("body, ");
        }
    }
}
