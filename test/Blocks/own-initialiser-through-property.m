// A variable that its own initialiser captures, but names only as a property's receiver.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>
#include <stdio.h>

@interface Task : NSObject
@property(copy) int (^work)(void);
@property int number;
@end
@implementation Task
+ (instancetype)taskWithWork:(int (^)(void))work {
    Task *task = [self new];
    task.work = work;
    task.number = 7;
    return task;
}
@end

int main(void) {
    @autoreleasepool {
        __block Task *task = [Task taskWithWork:^{ return task.number; }];
        printf("%d\n", task.work());
        task = nil;
    }
}
