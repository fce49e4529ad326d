#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Person : NSObject
- (void)run;
@end

@implementation Person
- (void)run {
}
@end

@interface Student : Person
@end

@implementation Student
@end

int main(void) {
  Student *student = [Student new];
  [student run];
  [student run];

  id object = student;
  for (int step = 0; step < 4; step++) {
    Class isa = object_getClass(object);
    printf("isa: %s %s\n", class_isMetaClass(isa) ? "metaclass" : "class", class_getName(isa));
    object = isa;
  }
  return 0;
}
