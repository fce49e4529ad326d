// Every way out of a @try, and out of its @finally.
// RUN: %run %s --werror | FileCheck %s --match-full-lines
// RUN: %run %s --werror --flags='-fobjc-arc -fobjc-arc-exceptions' | FileCheck %s --match-full-lines
// RUN: objc-rewrite %s -o - | grep -v CXX | FileCheck %s --check-prefix=CXX

#import <objc/NSObject.h>
#include <stdio.h>

static void say(const char *word) { printf("%s ", word); }

// CXX-LABEL: void jumps(
// CXX: goto __finally_1;
// CXX: __finally_1: __finally_1.begin();
// CXX: say("inner");
// CXX-NOT: say("inner");
static void jumps(int how) {
  int rounds = 0;
again:
  for (int i = 0; i < 2; i++) {
    @try {
      @try {
        for (;;)
          break;
        switch (how) {
        case 0: break;
        case 1: continue;
        case 2: goto out;
        case 3: if (!rounds++) goto again; else return;
        case 4: goto inside;
        case 5: goto between;
        }
        say("body");
      inside:
        if (how == 0)
          break;
        @throw [NSObject class];
      } @catch (id e) {
        ({ if (i) goto out; });
        continue;
      } @finally {
        say("inner");
      }
    between:
      say("between");
      break;
    } @finally {
      say("outer");
    }
  }
  say("end");
out:
  say("out");
}

static int overridden(int how) {
  @try {
    if (how)
      @throw [NSObject class];
    return 1;
  } @finally {
    return 2 + how;
  }
}

struct Unique {
  int value;
  explicit Unique(int value) : value(value) {}
  Unique(Unique &&from) : value(from.value) { from.value = 0; }
};
struct Fixed {
  const int a, b;
};
static int global;

static Unique moved() {
  @try {
    Unique local(5);
    return local;
  } @finally {
  }
}
static Fixed listed() { @try { return {1, 2}; } @finally { say("listed"); } }
static int &referred() { @try { return global; } @finally { global++; } }

static id object(id given) {
  @autoreleasepool {
    @synchronized(given) {
      @try {
        @try {
          if (!given)
            return nil;
          return ^{ @try { return given; } @finally { say("block"); } }();
        } @finally {
          given = nil;
        }
      } @finally {
        say("object");
      }
    }
  }
}

// A rethrow through a @finally leaves the handlers around it as they were.
static void rethrows() {
  try {
    throw 1;
  } catch (int) {
    try {
      throw 2;
    } catch (int) {
      try {
        @try { throw; } @finally { try { throw 3; } catch (int n) { printf("%d ", n); } }
      } catch (int n) {
        printf("%d ", n);
      }
      @try { say("plain"); } @finally { try { throw; } catch (int n) { printf("%d ", n); } }
    }
    try { throw; } catch (int n) { printf("%d ", n); }
  }
}

static int thrownByCxx(id thing) {
  try {
    return thing ? throw thing : 0;
  } catch (NSObject *caught) {
    return caught == thing;
  }
}

int main() {
  // CHECK:      body inner outer end out .
  // CHECK-NEXT: inner outer inner outer end out .
  // CHECK-NEXT: inner outer out .
  // CHECK-NEXT: inner outer inner outer .
  // CHECK-NEXT: inner outer inner outer out .
  // CHECK-NEXT: inner between outer end out .
  for (int how = 0; how < 6; how++) {
    jumps(how);
    puts(".");
  }
  // CHECK-NEXT: 2 3
  printf("%d %d\n", overridden(0), overridden(1));
  // CHECK-NEXT: listed 5 2 1
  printf("%d %d %d\n", moved().value, listed().b, &referred() == &global);
  // CHECK-NEXT: block object object 1 1 1
  @autoreleasepool {
    static id thing = [NSObject new];
    printf("%d %d %d\n", object(thing) == thing, !object(nil), thrownByCxx(thing));
  }
  // CHECK-NEXT: 3 2 plain 2 1 .
  rethrows();
  puts(".");
}
