// A subclass of a weakly linked class that is absent is absent too, with its +load and categories.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

__attribute__((weak_import))
@interface Optional : NSObject
@end

@interface Extension : Optional
@end
@implementation Extension
+ (void)load { puts("Extension +load"); }
@end
@implementation Extension (More)
+ (void)load { puts("category +load"); }
@end

@interface Further : Extension
@end
@implementation Further
@end

int main(void) {
  printf("classes %d %d %d\n", [Optional class] != Nil, [Extension class] != Nil, [Further class] != Nil);
  printf("by name %d\n", objc_getClass("Extension") != Nil);
  printf("instance %d\n", [[Extension alloc] init] != nil);
}
