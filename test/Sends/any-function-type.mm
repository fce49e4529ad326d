// A send reaches its method however the call is written, and whatever stands in for the method.
// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdarg.h>
#include <stdio.h>

struct Wide { double a, b, c; long d; };
struct Pair { float x, y; };
enum Level : short { Low = -2 };
struct Anchored {
  Anchored(int n) : n(n) {}
  Anchored(const Anchored &other) : n(other.n) { puts("copied"); }
  const Anchored *self = this;
  int n;
};

@interface Base : NSObject
@end
@implementation Base
- (Wide)wide:(Pair)p level:(Level)level { return {p.x, p.y, 0.5, level}; }
- (Anchored)next:(Anchored)a { return Anchored(a.n + (a.self == &a)); }
- (int &)counter { static int n; return n; }
- (long double)half:(long double)x { return x / 2; }
- (double)sum:(int)count, ... {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count--) sum += va_arg(list, double);
  va_end(list);
  return sum;
}
- (void)ping { puts("ping"); }
- (signed char)negate:(signed char)c { return -c; }
@end

@interface Derived : Base
@end
@implementation Derived
- (Wide)wide:(Pair)p level:(Level)level { return [super wide:Pair{p.y, p.x} level:level]; }
@end

@interface Relay : NSObject
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector { static id target = [Base new]; return target; }
@end

static void exercise(const char *name, Base *object) {
  Wide w = [object wide:Pair{1, 2} level:Low];
  Anchored a = [object next:Anchored(4)];
  printf("%s: %g %g %g %ld, %d %d, %g, %g\n", name, w.a, w.b, w.c, w.d, a.n, a.self == &a, (double)[object half:5],
         [object sum:2, 1.5, 2.0f]);
}

template <class Function> static int through(Function function, id object) {
  return function(object, @selector(negate:), 3);
}

int main() {
  Base *base = [Base new];
  for (int pass = 0; pass < 2; pass++) {
    exercise("derived", [Derived new]);
    exercise("relay", (Base *)[Relay new]);
    exercise("nil", nil);
  }
  [base counter] += 2;
  printf("reference: %d\n", [base counter]);

  // The messenger, after it has lost its type.
  void *untyped = (void *)objc_msgSend;
  using Negate = signed char (*)(id, SEL, signed char);
  printf("untyped: %d %d\n", ((Negate)untyped)(base, @selector(negate:), 1), ((Negate)untyped)(nil, @selector(negate:), 1));
  objc_super above = {base, [Base class]};
  printf("super: %d\n", ((signed char (*)(objc_super *, SEL, signed char))objc_msgSendSuper)(&above, @selector(negate:), 2));
  Method method = class_getInstanceMethod([Base class], @selector(negate:));
  printf("method: %d\n", ((signed char (*)(id, Method, signed char))method_invoke)(base, method, 4));
  printf("template: %d %d\n", through((Negate)objc_msgSend, base), through((Negate)_objc_msgForward, [Relay new]));

  // Arguments and results that one side has no use for.
  ((void (*)(id, SEL, id, id))objc_msgSend)(base, @selector(ping), base, base);
  ((void (*)(id, SEL))objc_msgSend)(base, @selector(self));
  [base performSelector:@selector(ping)];

  IMP block = imp_implementationWithBlock(^signed char(id self, signed char c) { return c + (self == base); });
  printf("block: %d", ((Negate)block)(base, nullptr, 6));
  method_setImplementation(method, block);
  printf(" %d %d\n", [base negate:7], [base negate:8]);
  class_replaceMethod([Base class], @selector(wide:level:),
                      imp_implementationWithBlock(^(id self, Pair p, Level level) { return Wide{p.x * p.y, 0, 0, -level}; }), "");
  exercise("block", [Derived new]);
}
