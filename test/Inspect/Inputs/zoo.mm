// FLAGS: -fobjc-arc
// Classes with awkward layouts. The program prints what the runtime says of
// them, in the form of model.py.
#import "shapes.h"
#import <malloc/malloc.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@implementation Square
@end

@interface Empty : NSObject
@end
@implementation Empty
@end

@protocol Named
@property(copy) id name;
@end

@interface Tail : NSObject <Named> {
  long _wide;
  char _narrow;
}
@property char grade;
@property(weak) id friend_;
@property(class, readonly) int count;
- (void)hidden __attribute__((objc_direct));
@end
@interface Tail () {
  short _extended;
}
@end
@implementation Tail {
  __unsafe_unretained id _Nullable _loose;
}
@synthesize name;
+ (int)count { return 0; }
- (void)hidden {}
@end

@interface Bits : Tail {
  unsigned _low : 3;
  unsigned : 2;
  unsigned _high : 9;
  int : 0;
  char _after;
}
@end
@implementation Bits
@end

@interface Bits (Extra)
@end
@implementation Bits (Extra)
- (void)extra:(int)first and:(int)second {}
+ (void)extra {}
@end

struct Counter { int value = 1; };
struct alignas(64) Line { char bytes[64]; };

@interface Wide : Bits {
  long double _exact;
  Counter _counter;
  id _slots[3];
  void (^_done)(int);
  Line _line;
  char _last;
}
@end
@implementation Wide
@end

static void printMethods(Class cls, const char *name, char sign) {
  unsigned count;
  Method *methods = class_copyMethodList(cls, &count);
  for (unsigned i = 0; i < count; i++)
    printf("%s method %c%s\n", name, sign, sel_getName(method_getName(methods[i])));
  free(methods);
}

int main() {
  const char *names[] = {"Shape", "Square", "Empty", "Tail", "Bits", "Wide"};
  for (const char *name : names) {
    Class cls = objc_getClass(name);
    id object = [cls new];
    printf("%s size %zu %zu\n", name, class_getInstanceSize(cls),
           malloc_size((__bridge void *)object));
    for (Class owner = cls; owner; owner = class_getSuperclass(owner)) {
      unsigned count;
      Ivar *ivars = class_copyIvarList(owner, &count);
      for (unsigned i = 0; i < count; i++)
        printf("%s ivar %s.%s %td\n", name, class_getName(owner), ivar_getName(ivars[i]),
               ivar_getOffset(ivars[i]));
      free(ivars);
    }
    printMethods(cls, name, '-');
    printMethods(object_getClass(cls), name, '+');
    Class meta = object_getClass(cls);
    printf("%s superclass %s\n", name, class_getName(class_getSuperclass(meta)));
    printf("%s isa %s\n", name, class_getName(object_getClass(meta)));
  }
}
