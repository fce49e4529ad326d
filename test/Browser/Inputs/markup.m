#import <Foundation/Foundation.h>

// </script><script>document.title = "ran"</script> <!-- &amp; 中文
@interface Person : NSObject
@property(nonatomic) int age;
@end

@implementation Person
- (void)celebrate {
  _age++;
}
@end

int main(void) {
  Person *person = [Person new];
  [person celebrate];
  puts("</script><img src=x onerror='document.title = 1'>");
  void (^show)(void) = ^{ printf("%d\n", person.age); };
  show();
}
