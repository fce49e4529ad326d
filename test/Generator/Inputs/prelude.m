#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_feature(objc_arc)
#define KEEP(object) (object)
#else
#define KEEP(object) [[(object) retain] autorelease]
#endif

#define SAME(...) __VA_ARGS__

#define TWICE(...) { __VA_ARGS__ } { __VA_ARGS__ }

#define QUOTED(...) (trace(0, hashText(#__VA_ARGS__)), __VA_ARGS__)

#define PASTE(left, right) left##right

#define SEND(receiver, selector) [receiver selector]

#define UNLESS(...) if (!(__VA_ARGS__))

@class Node;

enum Colour { red, green, blue };

struct Empty {};

typedef struct { unsigned whole; double real; } Pair;

struct Big { unsigned long words[4]; };

typedef struct { Node *item; unsigned count; } Box;

typedef unsigned (^Step)(unsigned, Node *);

@protocol Tagged
@property(readonly) unsigned tag;
@end

enum { capacity = 1 << 16 };
static unsigned fuel, made, epitaphs[capacity];

static unsigned trace(unsigned site, unsigned value) {
printf("%u: %u\n", site, value);
return value;
}

static int enter(const char *name) {
if (!fuel) return 0;
fuel--;
return puts(name) >= 0;
}

static unsigned hashText(const char *text) { return *text ? *text + 31 * hashText(text + 1) : 0; }

static unsigned mix(unsigned a, unsigned b, unsigned c) { return a * 961 + b * 31 + c; }

static unsigned firstOf(const unsigned *numbers) { return *numbers; }

static void showAtExit(unsigned *number) { trace(0, *number); }

static enum Colour colourOf(enum Colour colour) { return colour; }

static Pair pairOf(unsigned n) { Pair pair = {n, n % 64 / 2.0}; return pair; }

static unsigned digestPair(Pair pair) { return pair.whole + (unsigned)(pair.real * 2); }

static struct Big bigOf(unsigned n) { struct Big big = {{n, 0, n / 2, n * 3}}; return big; }

static unsigned digestBig(struct Big big) { return mix(big.words[0] + big.words[1], big.words[2], big.words[3]); }

static unsigned tagOf(id<Tagged> object) { return object.tag; }

static Node *hold(Node *node) { return KEEP((id)node); }

@interface Token : NSObject
@property(readonly) unsigned site;
@end
@implementation Token
- (instancetype)initAt:(unsigned)site {
if ((self = [super init])) _site = site;
return self;
}
- (void)dealloc {
printf("token %u ends\n", _site);
#if !__has_feature(objc_arc)
[super dealloc];
#endif
}
@end
