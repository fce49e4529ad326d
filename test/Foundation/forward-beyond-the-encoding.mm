// A forwarded call keeps its registers whole, so it passes what its encoding does
// not describe. test/Generator/signatures.py tries the ordinary signatures.
// RUN: %run %s
// FLAGS: -fobjc-arc
#import "Inputs/Check.h"
#import <objc/message.h>
#include <memory>
#include <string>

typedef float Float4 __attribute__((vector_size(16)));
struct Flags { unsigned char a : 1, b : 2; };
struct __attribute__((packed)) Packed { char a; double b; int c; };

static const char label[] = "a whole pointer";

@interface Lamp : NSObject
@end
@implementation Lamp
- (BOOL)isLit { return YES; }
- (const char *)label { return label; }
- (std::string)join:(std::string)a with:(std::string)b { return a + b; }
- (std::unique_ptr<int>)twice:(std::unique_ptr<int>)number plus:(int)more {
  *number = 2 * *number + more;
  return number;
}
- (Float4)scale:(Float4)vector by:(float)factor { return vector * factor; }
- (Packed)packed { return {1, 2, 3}; }
- (NSRect)frame { return NSMakeRect(1, 2, 3, 4); }
- (Flags)flags { return {1, 2}; }
@end

@interface Relay : NSProxy {
@public
  SEL substitute;
  BOOL ignores;
  NSInvocation *last;
}
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [Lamp instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  last = invocation;
  if (substitute)
    invocation.selector = substitute;
  if (!ignores)
    [invocation invokeWithTarget:[Lamp new]];
}
@end

static NSUInteger resultLength(const char *types) {
  return [NSMethodSignature signatureWithObjCTypes:types].methodReturnLength;
}

int main() {
  @autoreleasepool {
    Relay *relay = [Relay alloc];
    Lamp *lamp = (Lamp *)relay;
    CHECK([lamp join:"short " with:"strings"] == "short strings");
    CHECK(*[lamp twice:std::make_unique<int>(20) plus:2] == 42);

    // A vector has no encoding, but the offsets show where it is.
    CHECK(([lamp scale:Float4{1, 2, 3, 4} by:2][3] == 8));
    CHECK(relay->last.methodSignature.numberOfArguments == 4);
    float factor = 0;
    [relay->last getArgument:&factor atIndex:3];
    CHECK(factor == 2);

    // A value whose size is unknown passes, but is not copied out.
    CHECK([lamp flags].b == 2);
    Flags flags;
    CHECK_RAISES(NSInvalidArgumentException, [relay->last getReturnValue:&flags]);

    // A packed result is smaller than its encoding says, and its neighbours are safe.
    struct { Packed value; char after; } pair = {{}, 'x'};
    new (&pair.value) Packed([lamp packed]);
    CHECK(pair.value.c == 3 && pair.after == 'x');

    // A call that nobody answers returns zero.
    relay->ignores = YES;
    CHECK(NSEqualRects([lamp frame], NSZeroRect));
    relay->ignores = NO;

    relay->substitute = @selector(label);
    CHECK(((const char *(*)(id, SEL))objc_msgSend)(relay, @selector(isLit)) == label);

    CHECK(resultLength("{Entry=(?=If)CCSQ}@:") == 16);
    CHECK(resultLength("t@:") == 16);
    CHECK(resultLength("{?=b8b4b1b1b18[8S]}@:") == 20);
    // Offsets that no compiler wrote are ignored.
    CHECK([NSMethodSignature signatureWithObjCTypes:"v12@0:4i8"].numberOfArguments == 3);
  }
  return finishChecks();
}
