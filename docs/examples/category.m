#import <Foundation/Foundation.h>

@interface Person : NSObject
@end

@implementation Person
- (void)greet {
  puts("Hello");
}
- (void)walk {
}
- (void)run {
}
- (void)rest {
}
@end

@interface Student : Person
@end

@implementation Student
- (void)greet {
  puts("Hi");
}
@end

@implementation Student (French)
- (void)greet {
  puts("Salut");
}
@end

int main(void) {
  Person *person = [Person alloc];
  [person greet];
  [person walk];
  [person run];
  [person rest];
  [[Student alloc] greet];
  return 0;
}
