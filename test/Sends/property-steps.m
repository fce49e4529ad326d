// Each part of a property or subscript expression runs once, in Clang's order.
// The native build says what that order is.
// LEAKS: without ARC, nothing releases the box.
// RUN: %run %s --werror | FileCheck %s
// RUN: %run %s --werror --flags='-fobjc-arc -x objective-c++' | FileCheck %s

#import <Foundation/Foundation.h>

typedef struct { long a, b, c; } Triple;
typedef NS_OPTIONS(unsigned, Mode) { Read = 1, Write = 2 };

@interface Box<T> : NSObject
@property(nonatomic) unsigned char small;
@property(nonatomic) double ratio;
@property(nonatomic) const char *text;
@property(nonatomic) Triple triple;
@property(nonatomic) Mode mode;
@property(nonatomic, strong) T content;
@property(nonatomic, direct) int fast;
@property(nonatomic, getter=isOn, setter=turn:) BOOL on;
@property(class, nonatomic) int total;
@end

static int total;

@implementation Box
@synthesize small = _small;
- (unsigned char)small { printf("get "); return _small; }
- (void)setSmall:(unsigned char)small { printf("set "); _small = small; }
+ (int)total { return total; }
+ (void)setTotal:(int)value { total = value; }
- (id)objectAtIndexedSubscript:(long)index { printf("at%ld ", index); return self; }
- (void)setObject:(id)object atIndexedSubscript:(long)index { printf("put%ld ", index); }
- (id)objectForKeyedSubscript:(id)key { printf("for "); return key; }
- (void)setObject:(id)object forKeyedSubscript:(id)key { printf("store "); }
@end

static Box<NSString *> *shared;
static Box<NSString *> *box(const char *name) { printf("%s ", name); return shared; }
static int number(int value) { printf("n%d ", value); return value; }

#define SHOW(expression) printf("= %g\n", (double)(expression))

int main(void) {
  @autoreleasepool {
    Box<NSString *> *b = shared = [Box new];
    SHOW(box("a").small = number(300));
    // CHECK: n300 a set = 44
    SHOW(box("a").small += number(250));
    // CHECK-NEXT: a n250 get set = 38
    SHOW(box("a").small++);
    // CHECK-NEXT: a get set = 38
    SHOW(b.ratio = --(b.small));
    // CHECK-NEXT: get set = 38
    SHOW(b.small *= b.ratio /= 76);
    // CHECK-NEXT: get set = 19
    SHOW((b.small -= 1 - 3, b.small <<= 1 + 1));
    // CHECK-NEXT: get set get set = 84
    SHOW(number(1) + b.small++ - box("a").small--);
    // CHECK-NEXT: n1 get set a get set = 0
    b.text = "abc";
    SHOW(*++b.text);
    // CHECK-NEXT: = 98
    Triple t = {1, 2, 3};
    SHOW((b.triple = t).c + box("a").triple.b + ((Box *)nil).triple.c);
    // CHECK-NEXT: a = 5
    b.mode = Read;
    b.on = YES;
    Box.total += b.fast += 2;
    SHOW(Box.total++ + b.fast + b.mode + b.on);
    // CHECK-NEXT: = 6
    SHOW((b.content = @"four").length + b.content.length + sizeof(b.small++));
    // CHECK-NEXT: = 9
    SHOW((box("a")[number(1)][number(2)] = box("b")[number(3)]) == b);
    // CHECK-NEXT: b n3 at3 a n1 at1 n2 put2 = 1
    box("a")[box("key")] = b[box("other")];
    for (b.fast = 0; b.fast < 2; b.fast++)
      b.fast ? b.small++ : number(0);
    SHOW(0);
    // CHECK-NEXT: other for a key store n0 get set = 0
  }
}
