#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Person : NSObject {
@public
  int _age;
}
@property int age;
@end

@implementation Person
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  printf("%s: %d -> %d\n", path.UTF8String, [change[NSKeyValueChangeOldKey] intValue],
         [change[NSKeyValueChangeNewKey] intValue]);
}
@end

static void show(const char *when, Person *person) {
  printf("%s: isa %s, -class %s\n", when, object_getClassName(person), class_getName([person class]));
}

int main(void) {
  @autoreleasepool {
    Person *person = [[Person new] autorelease];
    show("before", person);
    [person addObserver:person forKeyPath:@"age" options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew context:NULL];
    show("during", person);

    person.age = 18;
    person->_age = 19;
    [person willChangeValueForKey:@"age"];
    person->_age = 20;
    [person didChangeValueForKey:@"age"];

    [person removeObserver:person forKeyPath:@"age"];
    show("after", person);
  }
}
