// Synthesised accessors of each kind retain, copy and autorelease as Clang's do.
// RUN: %run %s --werror | FileCheck %s
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s
// RUN: objc-rewrite -fobjc-arc %s -o - | FileCheck %s --check-prefix=CXX
#import <objc/NSObject.h>
#include <stdio.h>

#if __has_feature(objc_arc)
#define DROP(object) (object = nil)
#else
#define DROP(object) ([object release], object = nil)
#endif

@interface Token : NSObject { @public int number; }
@end
@implementation Token
+ (Token *)newToken:(int)value {
  Token *token = [Token new];
  token->number = value;
  return token;
}
- (id)copyWithZone:(void *)zone { return [Token newToken:number + 100]; }
- (void)dealloc {
  printf("dealloc %d\n", number);
#if !__has_feature(objc_arc)
  [super dealloc];
#endif
}
@end

typedef struct { char bytes[3]; } Odd;
typedef struct { int a, b; } Split;
typedef struct { long word; } Word;
typedef struct { const int fixed; int loose; } Fixed;
typedef struct {} Empty;
typedef struct Opaque *__attribute__((NSObject)) Handle;
typedef enum { Red, Green } Colour;

@interface Holder : NSObject {
  id untyped;
  unsigned bits : 4;
}
@property(retain) Token *atomicRetained;
@property(nonatomic, retain) Token *retained;
@property(copy) Token *atomicCopied;
@property(nonatomic, copy) Token *copied;
@property(weak) Token *weak;
@property(unsafe_unretained) Token *unowned;
@property(nonatomic, retain) Token *typed;
@property(retain) Handle handle;
@property(copy) int (^block)(void);
@property Odd odd;
@property Split split;
@property Word word;
@property Fixed fixed;
@property Empty empty;
@property Colour colour;
@property volatile float real;
@property long double precise;
@property _Bool truth;
@property unsigned bits;
@property Class kind;
@property int (*function)(const char *);
// Names that C++, a type or the method itself has taken.
@property int new, id, Token, result;
@end

// CXX: // -[Holder atomicRetained], synthesized
// CXX: objc_getProperty(self, _cmd, OBJC_IVAR_$_Holder$_atomicRetained, true)
// CXX: objc_setProperty_atomic(self, _cmd,
// CXX: objc_setProperty_nonatomic_copy(self, _cmd,
// CXX: objc_copyStruct(
// CXX: _I_Holder__cxx_destruct(Holder *self, SEL _cmd)
// CXX: objc_destroyWeak(
@implementation Holder
@synthesize typed = untyped, bits;
@end

#define EXERCISE(property, value)                                              \
  @autoreleasepool {                                                           \
    Token *token = [Token newToken:value];                                     \
    holder.property = token;                                                   \
    printf(#property " %d\n", holder.property->number);                        \
    DROP(token);                                                               \
    holder.property = nil;                                                     \
    puts("end of pool");                                                       \
  }

int main(void) {
  Holder *holder = [Holder new];
  // CHECK: atomicRetained 1
  // CHECK: copied 104
  // CHECK-NEXT: dealloc 4
  // CHECK-NEXT: dealloc 104
  // CHECK-NEXT: end of pool
  EXERCISE(atomicRetained, 1)
  EXERCISE(retained, 2)
  EXERCISE(atomicCopied, 3)
  EXERCISE(copied, 4)
  EXERCISE(weak, 5)
  EXERCISE(unowned, 6)
  EXERCISE(typed, 7)

  // CHECK: handle
  // CHECK-NEXT: dealloc 8
  Token *token = [Token newToken:8];
  holder.handle = (__bridge Handle)token;
  DROP(token);
  puts("handle");
  holder.handle = NULL;

  int captured = 9;
  holder.block = ^{ return captured; };
  holder.odd = (Odd){{1, 2, 3}};
  holder.split = (Split){4, 5};
  holder.word = (Word){6};
  [holder setFixed:(Fixed){7, 8}];
  holder.empty = holder.empty;
  holder.colour = Green;
  holder.real = 1.5;
  holder.precise = 2.5;
  holder.truth = 2;
  holder.bits = 31;
  holder.kind = [Token class];
  holder.function = puts;
  holder.new = holder.id = holder.Token = holder.result = 10;
  // CHECK: 9 3 5 6 7 1 1.5 2.5 1 15 1 40
  printf("%d %d %d %ld %d %d %.1f %.1Lf %d %u %d %d\n", holder.block(),
         holder.odd.bytes[2], holder.split.b, holder.word.word, holder.fixed.fixed,
         holder.colour, holder.real, holder.precise, holder.truth, holder.bits,
         holder.kind == [Token class], holder.new + holder.id + holder.Token + holder.result);
  // CHECK-NEXT: called
  holder.function("called");
  holder.block = nil;
  DROP(holder);
}
