// FLAGS: -fobjc-arc
// Overloads, references and deduced types are those that Clang chooses for the Objective-C.
#import <objc/NSObject.h>
#include <functional>
#include <stdio.h>
#include <type_traits>

static int say(int n) { return printf("<%d>", n), n; }
static const char *kind(bool) { return "bool"; }
static const char *kind(const void *) { return "pointer"; }
static bool seesChange(NSObject *const &seen, NSObject *__strong *changed) { return *changed = nil, !seen; }
static const char *category(const id &) { return "lvalue"; }
static const char *category(id &&) { return "rvalue"; }
static const char *category(int &) { return "lvalue"; }
static const char *category(int &&) { return "rvalue"; }
template <class... T> static int total(T... each) { return ^{ return (each + ... + 0); }(); }
static const char *binding(NSObject *&) { return "writable"; }
static const char *binding(NSObject *const &) { return "constant"; }
static int isSet(id __autoreleasing *error) { return *error ? 1 : 0; }
static void called(int line = __builtin_LINE(), const char *by = __builtin_FUNCTION()) { printf("by %s at %d\n", by, line); }
template <class T> static bool isPlainPointer() { return std::is_convertible<T, void *>::value; }
template <class T> static const char *nameOf() { return __PRETTY_FUNCTION__; }

struct Dial {
  void turn(int, int) {}
  unsigned low : 3, high : 3;
};
static Dial &dial() {
  static Dial only;
  return say(1), only;
}

@interface Counter : NSObject {
  int _count, _pair[2];
}
@property int total;
@end
@implementation Counter
- (void)deduce {
  called();
  __block int shared = 0;
  decltype(auto) copy = _count;
  decltype(auto) alias = (_count);
  decltype(auto) apart = shared;
  auto read = [&]() -> decltype(auto) { return _count; };
  auto [first, second] = _pair;
  printf("%s %d %d\n", category(self.total++), total(), total(1, 2));
  copy += 1, alias += 2, apart += 4, first += 8;
  printf("%d %d %d %d\n", _count, shared, _pair[0] + second, std::is_reference_v<decltype(read())>);
}
@end

template <class T> static std::enable_if_t<std::is_convertible_v<T, Counter *>, char> mayCount(T) { return 'y'; }
template <class T> static std::enable_if_t<!std::is_convertible_v<T, Counter *>, char> mayCount(T) { return 'n'; }

int main() {
  called();
  NSObject *object = [NSObject new];
  printf("%s %s\n", kind(object), kind((__bridge void *)object));
  puts(binding(object));
  __weak NSObject *weak = object;
  id any = nil;
  __weak id weakId = object;
  printf("%s %d %c%c\n", category(weakId), isSet(&any), mayCount(object), mayCount(&say));
  @autoreleasepool {
    NSObject *moved = object;
    [](NSObject *&&) {}(std::move(moved));
    printf("%d\n", moved == nil);
  }
  auto isAlive =  std::bind([](NSObject *bound) { return bound != nil; }, weak);
  auto pair = std::make_pair(weak, 0);
  printf("%d", seesChange(object, &object));
  printf(" %d %d\n", isAlive(), pair.first != nil);

  printf("%d %d %s %s\n", isPlainPointer<id>(), isPlainPointer<int *>(), nameOf<long>(), nameOf<Dial>());
  [[Counter new] deduce];

  auto turn = &Dial::turn;
  (dial().*turn)(say(2), say(3));
  [first = say(1)](int, int) {}(say(2), say(3));
  Dial bits{1, 2};
  int quotient = -6;
  printf(" %d %d\n", (say(4) ? bits.low : bits.high) - 9 < 0, quotient /= bits.high);

  auto count = [n = 0]() mutable noexcept { return ++n, ^{ return n; }; };
  printf("%d\n", count()());
  __remove_cv(const int) changing = 0;
  return changing++;
}
