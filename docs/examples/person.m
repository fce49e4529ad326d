#import <Foundation/Foundation.h>

@interface LGPerson : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic) int age;
@end

@implementation LGPerson
@end

int main(void) {
  @autoreleasepool {
    LGPerson *person = [[LGPerson alloc] init];
    person.name = @"Ada";
    person.age = 18;
    NSLog(@"%@ is %d", person.name, person.age);
  }
  return 0;
}
