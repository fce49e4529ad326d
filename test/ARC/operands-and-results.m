// "Retainable object pointers" in Clang's ARC specification, section by section.
// FLAGS: -fobjc-arc -std=gnu23
// RUN: %run %s --werror --expect %S/operands-and-results.out
#import "Inputs/Tracer.h"
#import <CoreFoundation/CoreFoundation.h>

_Static_assert(__has_feature(objc_arc), "General");

static Tracer *global;

typedef struct Opaque *__attribute__((NSObject)) Handle;

static void retainableTypes(void) {
  PRECISE Handle handle = (__bridge Handle)make("NSObject typedef");
  PRECISE __strong Class cls = [Tracer class];
  printf("%s %d\n", nameOf((__bridge Tracer *)handle), cls == [Tracer class]);
}

static void dropGlobal(Tracer *first, int number, Tracer *second) {
  global = nil;
  printf("arguments %s %s\n", nameOf(first), nameOf(second));
  second = make("assigned to a parameter");
  first = nil;
}

static void consume(CONSUMED Tracer *given) { printf("consumed %s\n", nameOf(given)); }
static void consumeUnnamed(CONSUMED Tracer *, int) { puts("consumed unnamed"); }

@interface Sink : Tracer
- (void)take:(CONSUMED Tracer *)given;
- (void)finish __attribute__((ns_consumes_self));
@end

@implementation Sink
- (void)take:(CONSUMED Tracer *)given {
  given = nil;
  puts("taken");
}
- (void)finish {
  self = nil;
  puts("finished");
}
- (instancetype)same {
  return self;
}
@end

static void consumedParameters(void) {
  consume(make("temporary")), puts("same expression");
  consumeUnnamed(make("unnamed"), 0), puts("same expression");
  global = make("global");
  consume(global);
  consume(nil);
  ^(CONSUMED Tracer *given) { printf("block consumed %s\n", nameOf(given)); }(global);
  global = nil;

  Sink *sink = [Sink new], *nobody;
  sink->name = "sink";
  [sink take:make("message")];
  [nobody take:make("message to nil")];
  [[sink same] finish];
}

static Tracer *unowned(const char *name) { return make(name); }
static Tracer *relayed(const char *name) {
  PRECISE Tracer *local = make("local of the callee");
  return name ? unowned(name) : nil;
}

static void results(void) {
  Tracer *(^ownedBlock)(void) OWNED = ^Tracer *(void) OWNED { return make("from a block"); };
  puts(nameOf(ownedBlock()));
  @autoreleasepool {
    puts(nameOf(unowned("handed over")));
    puts(nameOf(relayed("relayed")));
    unowned("unused"), puts("same expression");
    puts("pool ends");
  }
}

#pragma clang arc_cf_code_audited begin
typedef const struct __attribute__((objc_bridge(id))) Boxed *BoxedRef;
static BoxedRef BoxedGet(void) { return (__bridge BoxedRef)global; }
static const char *BoxedName(BoxedRef boxed) { return nameOf((__bridge Tracer *)boxed); }
#pragma clang arc_cf_code_audited end

static void conversions(void) {
  global = make("bridged");
  PRECISE id known = (id)BoxedGet();
  puts(BoxedName((BoxedRef)global));
  printf("integer %d\n", (unsigned long)known == (unsigned long)(__bridge void *)global);
  CFTypeRef retained = (__bridge_retained CFTypeRef)known;
  known = global = nil;
  printf("count %ld\n", CFGetRetainCount(retained));
  CFRelease(retained);
}

int main(void) {
  retainableTypes();
  global = make("argument");
  dropGlobal(global, 0, nil);
  consumedParameters();
  results();
  conversions();
}
