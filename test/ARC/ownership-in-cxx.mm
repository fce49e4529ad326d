// ARC where only Objective-C++ can go: dynamic statics, references, moves, constructors'
// out-parameters and template arguments.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror --expect %S/ownership-in-cxx.out
#import "Inputs/Tracer.h"
#import <objc/objc-abi.h>

template <class T> static T &&moved(T &value) { return static_cast<T &&>(value); }
template <class T> static T identity(T value) { return value; }
template <class T> static Tracer *firstOf(T &pair) { return pair.first; }

struct Pair {
  Tracer *first;
  __weak Tracer *second;
  static Tracer *shared;
};
Tracer *Pair::shared = make("static member");
static Tracer *pair[] = {Pair::shared, nil, make("never released")};
static __weak Tracer *watcher = Pair::shared;

struct Single {
  Tracer *only;
};
static int byValue(Single single) { return puts(nameOf(single.only)); }

struct Parser {
  explicit Parser(Tracer **error) { *error = make("from a constructor"); }
};

struct Pool {
  void *token = objc_autoreleasePoolPush();
  ~Pool() { objc_autoreleasePoolPop(token); }
};

static Tracer *pastPool() {
  Pool pool;
  return make("past a destructor");
}

static void clear(Tracer *__strong &reference) { reference = nil; }
static void clearParameter(Tracer *parameter, bool first) {
  clear(first ? parameter : pair[0]);
  printf("parameter %s\n", nameOf(parameter));
}

int main() {
  Pair local{nil, watcher};
  clearParameter(watcher, true);
  clearParameter(watcher, false);
  local.shared = nil;
  printf("%s %s\n", nameOf(watcher), nameOf(local.second));

  local.first = make("moved");
  @autoreleasepool {
    puts(nameOf(identity(firstOf(local))));
  }
  PRECISE Tracer *target = moved(local.first);
  printf("%s %s\n", nameOf(local.first), nameOf(target));
  (local.second = target) = nil;
  Tracer *const __strong &bound = make("bound to a reference");
  printf("%s\n", bound->name);

  byValue({make("by value")}), puts("same expression");
  @autoreleasepool {
    Parser parser(&target);
    puts(nameOf(target));
    puts(nameOf(pastPool()));
  }
}
