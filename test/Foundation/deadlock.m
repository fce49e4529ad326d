// A thread that takes a lock which it holds is told so, and then waits.
// RUN: %run %s --stderr | FileCheck %s
// CHECK: -[Door lock]: deadlock ({{.*}} 'front')
// CHECK-NOT: deadlock
#import <Foundation/Foundation.h>

@interface Door : NSLock
@end

@implementation Door
/// The report asks for the name, which is the last chance to end the wait.
- (NSString *)name {
  [self unlock];
  return @"front";
}
@end

int main(void) {
  @autoreleasepool {
    Door *door = [[Door new] autorelease];
    [door lock];
    [door lock];
    [door unlock];
    [door lock];
    [door unlock];
  }
}
