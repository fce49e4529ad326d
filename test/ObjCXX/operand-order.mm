// FLAGS: -std=c++20
// C++ leaves the order of these operands open, and Clang goes from left to right.
#import <objc/NSObject.h>
#include <algorithm>
#include <atomic>
#include <stdio.h>
#include <string>
#include <vector>

static int calls;
static int next() { return ++calls; }
static std::string word() { return std::string(1, 'a' + calls++); }
static void show(long a, long b) {
  printf("%ld %ld\n", a, b);
  calls = 0;
}

struct Pair {
  int a, b;
  bool operator==(const Pair &other) const { return show(a, other.a), true; }
};
struct Shown {
  Shown(int a, int b) { show(a, b); }
};
struct Derived : Shown {
  std::vector<int> filled;
  Derived() : Shown(next(), next()), filled(next(), next()) {}
};
class Secretive {
  struct Secret { int n; };

public:
  static Secret make() { return {next()}; }
  static void use(Secret secret, int later) { show(secret.n, later); }
};
template <class T> struct Holder {
  T held;
  template <class F> Holder(F f) : held(f(), f()) {}
};

template <class... A> void expand(A... a) { show((a + next())...); }
template <class T, class F> void generic(F f) {
  show(f(), f());
  show(-f() + f(), 0);
  T made(f(), f());
  T(f(), f());
}
static void defaults(int a = next(), int b = next()) { show(a, b); }
static void lists(Pair pair, int later) { show(pair.a, later); }

constexpr int bump(int &n) { return ++n; }
constexpr int difference() {
  int n = 0;
  return bump(n) - bump(n);
}
constexpr int square(int n) { return n * n; }

@interface Printer : NSObject
@end
@implementation Printer
+ (void)text:(std::string)text size:(long)size {
  show(text.size(), size);
}
@end

int main() {
  puts((word() + word()).c_str());
  calls = 0;
  std::vector<int> filled(next(), next());
  show(filled.size(), filled[0]);
  Derived derived;
  show(derived.filled.size(), derived.filled[0]);
  Holder<Shown> holder(next);
  expand(0, 0);
  generic<Shown>(next);
  defaults();
  lists({next(), 0}, next());
  (void)(Pair{next(), 0} != Pair{next(), 0});
  [] { show(next(), next()); }();
  [](auto early, int late) { show(early(), late); }([n = next()] { return n; }, next());
  Secretive::use(Secretive::make(), next());

  constexpr int known = square(2) + square(3);
  show(difference(), known);

  std::atomic<long> n{0};
  show(std::atomic_fetch_add(&n, 1), std::atomic_fetch_add(&n, 1));
  std::vector<int> v{1, 2, 1, 3};
  show(std::erase(v, 1), v.size());
  std::string text = "a string that is too long to be small";
  [Printer text:std::move(text) size:text.size()];
}
