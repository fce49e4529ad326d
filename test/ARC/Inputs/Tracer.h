// An object that prints the end of its life, for programs of one source file.
#import <objc/NSObject.h>
#include <stdio.h>

#define PRECISE __attribute__((objc_precise_lifetime))
#define OWNED __attribute__((ns_returns_retained))
#define CONSUMED __attribute__((ns_consumed))

@interface Tracer : NSObject {
@public
  const char *name;
}
@end

@implementation Tracer
- (void)dealloc {
  printf("dealloc %s\n", name);
}
@end

OWNED static inline Tracer *make(const char *name) {
  Tracer *tracer = [Tracer new];
  tracer->name = name;
  return tracer;
}

static inline const char *nameOf(Tracer *tracer) { return tracer ? tracer->name : "nil"; }
