// "Optimization" and "Miscellaneous" in Clang's ARC specification, and related result types.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror --expect %S/lifetimes-and-special-cases.out
#import "Inputs/Tracer.h"
#import <objc/objc-abi.h>

static Tracer *global;
static id kept;

@interface Buffer : Tracer
@end
@implementation Buffer
+ (instancetype)named:(const char *)name {
  Buffer *buffer = [self new];
  buffer->name = name;
  return buffer;
}
- (const char **)inner __attribute__((objc_returns_inner_pointer)) {
  return &name;
}
- (void)dropGlobal {
  global = nil;
  puts("self was not retained");
}
@end

static void externallyRetained(Tracer *parameter) __attribute__((objc_externally_retained)) {
  __attribute__((objc_externally_retained)) Tracer *local = parameter;
  printf("%s\n", nameOf(local));
  global = nil;
  puts("neither retained it");
}

static int (^adder(int amount))(int) {
  return ^(int value) { return value + amount; };
}

static void keep(int (^block)(int)) { kept = block; }

static void blocks(int amount) {
  keep(^(int value) { return value * amount; });
  int (^added)(int) = adder(amount), (^other)(int) = adder(100);
  printf("blocks %d %d %d\n", ((int (^)(int))kept)(5), added(5), other(5));
}

static void drain(void **pool) { objc_autoreleasePoolPop(*pool); }

static Tracer *pastCleanup(void) {
  __attribute__((cleanup(drain))) void *pool = objc_autoreleasePoolPush();
  return make("past a cleanup");
}

static Tracer *pastPool(int early) {
  if (early)
    return make("before a pool");
  @autoreleasepool {
    __autoreleasing Tracer *pooled = make("in the pool");
    @try {
      return pooled;
    } @finally {
      puts("finally");
    }
  }
}

int main(void) {
  {
    PRECISE Tracer *precise = make("precise");
    puts("after its last use");
  }
  global = make("externally retained");
  externallyRetained(global);
  global = [Buffer named:"receiver"];
  [(Buffer *)global dropGlobal];
  @autoreleasepool {
    const char **inner = [[Buffer named:"interior"] inner];
    printf("%s lives as long as the pool\n", *inner);
  }
  blocks(3);
  @autoreleasepool {
    puts(nameOf(pastCleanup()));
  }
  for (int early = 0; early < 2; early++)
    @autoreleasepool {
      puts(nameOf(pastPool(early)));
    }
}
