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
@end

int main(void) {
  [Person class];
  Person *person = [Person alloc]; // line 19
  person.name = @"Ada";
  person.age = 36;
  [person celebrate]; // line 22
}
