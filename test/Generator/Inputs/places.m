#import <objc/NSObject.h>
#import <objc/message.h>
#import <objc/runtime.h>
#include <stdbool.h>
#include <stdio.h>

@class Node;
typedef int (^Block)(void);
enum Colour { red, green, blue, last = 7 };
typedef struct { int x, items[2]; } Point;
typedef struct { int x, items[2]; Node *node; } Pinned;
static Node *one, *two;
static Block first = ^{ return 1; }, second = ^{ return 2; };
static int trace(long value) { printf(" %ld", value); return value; }
static Point pointAt(int x) { Point point = {x, {1, 2}}; return point; }
static Pinned pinnedTo(Node *node) { Pinned pinned = {10, {1, 2}, node}; return pinned; }

#ifdef __cplusplus
struct Loud {
int x, items[2] = {1, 2};
Loud(int x = 0) : x(x) { printf(" make%d", x); }
Loud(const Loud &other) : x(other.x) { printf(" copy%d", x); }
Loud(Loud &&other) : x(other.x) { printf(" move%d", x); }
Loud &operator=(const Loud &other) { return printf(" set%d", x = other.x), *this; }
~Loud() { printf(" end%d", x); }
};
#endif

typedef TYPE T;
struct Box { T member; };
static T global;

@interface Node : NSObject {
@public
int _tag;
T _held, _array[2];
OWN_IVARS
}
@property int tag;
@property(nonatomic) T held;
@property(class) T shared;
@end

static void show(T value) { trace(DIGEST); }
static void showFirst(T value, int other) { show(value); }
static void fill(T *place) { *place = OTHER; }
static Node *node(void) { trace(7); return one; }
static T get(void) { return VALUE; }

#ifdef __cplusplus
template <class X> X same(X value) { return value; }
template <class X> X &&forwarded(X &&value) { return static_cast<X &&>(value); }
struct Holder { T value; Holder(T value) : value(value) {} };
#endif

int main(void) {
one = [Node new], two = [Node new];
one.tag = 1, two.tag = 2;
for (int number = 0; number < COUNT; number++) @autoreleasepool {
char name[32];
sprintf(name, "case%d:out:", number);
if (![one respondsToSelector:sel_registerName(name)]) continue;
printf("\n%d:", number);
T AUTORELEASING out = VALUE;
one.held = VALUE;
two.held = VALUE;
((void (*)(id, SEL, T, T *))objc_msgSend)(one, sel_registerName(name), VALUE, &out);
}
}

@implementation Node
+ (T)shared { return global; }
+ (void)setShared:(T)value { global = value; }
- (void)take:(T)value { show(value); }
