// Classes and methods whose names or order C++ would not take as they are.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdarg.h>
#include <stdio.h>

#define flags "a macro named like a field of the tables"
#define DEFINE_CLASS(Name) \
  @interface Name : NSObject { int count; } @end \
  @implementation Name - (int)next { return ++count; } @end
DEFINE_CLASS(Counter)

// The tutorials declare these themselves.
struct NSObject_IMPL { Class isa; };
struct Odd_IMPL { struct NSObject_IMPL NSObject_IVARS; int number; };

struct Late;
@interface Odd : NSObject {
@public
  int number, NSObject_IVARS, Odd;
  struct { int a; } one, other;
}
@property(nonatomic) struct Late late;
@property(getter=shared) int first;
@property(getter=shared) int second;
@end
struct Late { long value; };

@implementation Odd
- (int)shadowed:(Odd *)peer {
  {
    Odd *self = peer;
    return number * 10 + self->number + ([super hash] == [peer hash]);
  }
}
- (int)repeat:(int)n repeat:(int)n { return n; }
- (int)id:(int)id SEL:(int)SEL odd:(Odd *)Odd { return id + SEL + (Odd == self); }
- (int):(int)a :(int)b, int c; { return a - b - c; }
- untyped:object { return object; }
- (int (*)(const char *))printer { return puts; }
- (int)early { return [self sum:2, 3, 4]; }
- (int)sum:(int)count, ... __attribute__((objc_direct)) {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--)
    total += va_arg(list, int);
  va_end(list);
  return total;
}
typedef struct { int x; } Inner;
- (int)inner:(Inner)inner __attribute__((objc_direct)) { return inner.x; }
@end

@implementation Undeclared : Odd { char delete; }
- (int)delete { return ++delete; }
@end

@interface 人 : NSObject { @public int 年龄; }
@end
@implementation 人
- (int)跑:(int)步 __attribute__((objc_direct)) { return 步 + 年龄; }
@end

__attribute__((weak_import))
@interface Missing : NSObject
@end
@implementation Missing (Loading)
+ (void)load { puts("never"); }
@end

int main(void) {
  Odd *odd = [Undeclared new], *peer = [Odd new];
  odd->number = 2;
  peer->number = 5;
  odd->other.a = 6;
  odd->one = odd->other;
  odd.late = (struct Late){7};
  [odd setFirst:8];
  [odd setSecond:9];
  printf("%d %d %ld %d\n", ((struct Odd_IMPL *)odd)->number, odd->one.a, odd.late.value, [odd shared]);
  printf("%d %d %d %d\n", [odd shadowed:peer], [odd repeat:1 repeat:2], [odd id:1 SEL:2 odd:odd], [odd :9 :3, 1]);
  printf("%d %d %d\n", [odd early], [odd inner:(Inner){4}], [[odd untyped:odd] delete]);
  人 *person = [人 new];
  person->年龄 = 3;
  Counter *counter = [Counter new];
  printf("%d %d %d\n", [person 跑:1], [counter next], [Missing class] == Nil);
  [odd printer](object_getClassName(person));
  [odd release];
  [peer release];
  [person release];
  [counter release];
}
