#import <Foundation/Foundation.h>
#include <stdio.h>

@interface Greeter : NSObject
@property (copy) NSString *name;
@end

@implementation Greeter
@end

// REMARK
int main(void) {
  @autoreleasepool {
    Greeter *greeter = [[Greeter alloc] init];
    greeter.name = @"world";
    printf("hello, %s, from line %d\n", greeter.name.UTF8String, __LINE__);
  }
  return 0;
}
