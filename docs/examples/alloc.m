#import <Foundation/Foundation.h>

@interface LGPerson : NSObject
@end

@implementation LGPerson
@end

int main(void) {
  LGPerson *first = [LGPerson alloc];
  LGPerson *second = [LGPerson alloc];
  LGPerson *third = [[LGPerson alloc] init];
  printf("init returns its receiver: %s\n", [second init] == second ? "yes" : "no");
  return first == third;
}
