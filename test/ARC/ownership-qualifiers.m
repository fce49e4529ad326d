// "Ownership qualification" in Clang's ARC specification: spelling, inference, statics,
// writeback and fields.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror --expect %S/ownership-qualifiers.out
#import "Inputs/Tracer.h"
#import <Foundation/NSString.h>

typedef __weak Tracer *WeakTracer;
typedef Tracer *Pair[2];

static void spelling(void) {
  PRECISE Tracer *owner = make("spelled");
  WeakTracer byTypedef = owner;
  Tracer *__weak after = owner, *strong = nil;
  __attribute__((objc_ownership(weak))) id byAttribute = owner;
  __typeof__(after) byTypeof = owner;
  __strong __typeof__(after) overridden = after;
  Tracer *volatile changing = owner;
  __auto_type deduced = byTypedef;
  Pair pair = {owner};
  owner = overridden = changing = deduced = strong;
  printf("%s\n", nameOf(after ?: byTypedef));
  pair[0] = nil;
  printf("%s %s %s\n", nameOf(byTypedef), nameOf(byAttribute), nameOf(byTypeof));
}

extern Tracer *table[];
Tracer *table[3];
static Tracer *single;
static Tracer *__strong *const slots[] = {&single, &table[1], table + 2};
static __weak Tracer *watchers[2];

typedef struct {
  int number;
  Tracer *object;
} Entry;
extern Entry entries[];
Entry entries[2] = {{1, nil}, {2, (id)@"constant"}};

// Runs before C++ would initialise anything.
__attribute__((constructor(200))) static void early(void) {
  printf("constant %d %d\n", slots[1] == &table[1], entries[1].number * !!entries[1].object);
}

static void statics(void) {
  static Entry local;
  for (unsigned i = 0; i < sizeof table / sizeof *table; i++)
    *slots[i] = make("static");
  watchers[1] = single;
  printf("%s\n", nameOf(watchers[1]));
  single = table[1] = table[2] = nil;
  printf("%s\n", nameOf(watchers[1]));
  table[0] = make("never released");
  entries[1].object = local.object = make("never released");
}

static void parameters(__weak Tracer *weak, __autoreleasing Tracer *pooled,
                       __unsafe_unretained Tracer *unsafe) {
  single = nil;
  printf("weak parameter %s\n", nameOf(weak));
  weak = unsafe = pooled = make("pooled");
  printf("weak parameter %s\n", nameOf(weak));
}

@interface Source : NSObject
@end
@implementation Source
+ (void)peek:(out Tracer **)result {
  printf("out starts as %s\n", nameOf(*result));
}
+ (Tracer *)first:(Tracer **)first second:(id *)second {
  *first = make("first");
  *second = nil;
  return make("result");
}
@end

static void writeback(Tracer *parameter) {
  @autoreleasepool {
    PRECISE Tracer *other = make("overwritten");
    [Source peek:&other];
    other = make("cleared by the callee");
    const char *result = nameOf([Source first:&parameter second:&other]);
    printf("%s %s %s\n", result, nameOf(parameter), nameOf(other));
  }
  parameter = nil;
}

struct Nested {
  struct {
    int count;
    struct {
      Tracer *deep;
    };
  };
};

static int byValue(struct Nested nested) { return nested.count; }

static void fields(void) {
  struct Nested nested = {.count = 1, .deep = make("field")}, *pointer = &nested;
  printf("%s\n", nameOf(pointer->deep));
  nested.deep = nil;
  byValue(nested);
}

int main(void) {
  spelling();
  statics();
  @autoreleasepool {
    single = make("weakly passed");
    parameters(single, nil, nil);
    puts("pool ends");
  }
  writeback(nil);
  fields();
}
