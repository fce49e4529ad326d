#import <Foundation/Foundation.h>

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic) int age;
@end

@implementation Person
- (NSString *)description {
  return [NSString stringWithFormat:@"%@, aged %d", _name, _age];
}
- (void)celebrate {
  _age++; // line 13
}
- (void)greet:(NSString *)other {
  NSUInteger length = self.name.length; // line 16
  __weak NSString *watched = other;
  printf("%s %lu\n", watched.UTF8String, length);
}
- (NSUInteger)letters {
  return self.name.length; // line 21
}
@end

int main(void) {
  [Person class];
  Person *person = [Person alloc]; // line 27
  person.name = @"Ada";
  person.age = 36;
  [person celebrate]; // line 30
  [person greet:@"Bo"];
  [person letters];
}
