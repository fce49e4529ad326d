#import <Foundation/Foundation.h>
#import <malloc/malloc.h>
#import <objc/runtime.h>

static void show(id object) {
  printf("%-12s %18p  %-21s %zu bytes\n", [object description].UTF8String, object,
         object_getClassName(object), malloc_size(object));
}

int main(void) {
  @autoreleasepool {
    show(@1);
    show(@2.0);
    show(@2.5);
    show([NSString stringWithFormat:@"abc%d", 1]);
    show([NSString stringWithFormat:@"abcdefghijk%d", 1]);
    show(@"abc1");
  }
  return 0;
}
