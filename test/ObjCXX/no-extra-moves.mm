// FLAGS: -fobjc-arc
// An object that is made early, or waits for a @finally, is the one that arrives.
#import <objc/NSObject.h>
#include <memory>
#include <stdio.h>
#include <string>

struct Loud {
  int n;
  Loud(int n) : n(n) { printf("make%d ", n); }
  Loud(const Loud &other) : n(other.n) { printf("copy%d ", n); }
  ~Loud() { printf("end%d ", n); }
};
struct alignas(16) Wide : Loud {
  using Loud::Loud;
};
struct Fixed {
  int n;
  Fixed(int n) : n(n) { printf("fix%d ", n); }
  Fixed(const Fixed &) = delete;
};

static int next() { return printf("next "); }
static void take(Loud a, Loud b) { printf("take%d%d ", a.n, b.n); }
static void take(Fixed a, int) { printf("take%d ", a.n); }
template <class T> static void deduce(T a, T b) { take(a, b); }
template <class... T> static void spread(T... each) { take(Loud(each)...); }
static int operator+(Loud a, const Loud &b) { return a.n + b.n; }

namespace shop {
struct Till {
  Till(Loud, Loud) {}
  virtual void ring(Loud a, int) const { printf("ring%d ", a.n); }
  void again() { ring(Loud(9), next()); }
  int operator()(Loud a, Loud b) { return a.n + b.n; }
  virtual ~Till() {}
};
static void find(const Till &, Loud, int) {}
} // namespace shop

static int clear(std::string &text) { return text.clear(), 0; }
static void show(std::string text, int) { printf("'%s' ", text.c_str()); }
template <class T> static void copyFirst(T text) { show(text, clear(text)); }

static Loud through(int n) {
  for (;; ++n) {
    @try {
      @try {
        Loud local(0);
        if (n == 1)
          continue;
        return Loud(n);
      } @finally {
        printf("inner ");
      }
    } @finally {
      printf("outer ");
    }
  }
}

static Fixed caught() {
  @try {
    @throw [NSObject new];
  } @catch (id) {
    return Fixed(1);
  } @finally {
    printf("finally ");
  }
}

int main() {
  take(Loud(1), Loud(2)), puts("");
  take(Fixed(1), next()), puts("");
  deduce(Loud(1), Loud(2)), puts("");
  spread(1, 2), puts("");
  Loud(1) + Loud(2), puts("");
  void (*pointer)(Loud, Loud) = take;
  pointer(1, 2), puts("");
  void (^block)(Loud, int) = ^(Loud, int) {};
  block(1, next()), puts("");
  shop::Till(1, 2)(3, 4), puts("");
  std::unique_ptr<shop::Till> till(new shop::Till(1, 2));
  till->ring(3, next()), till->again(), find(*till, 4, next()), puts("");
  copyFirst(std::string("kept")), puts("");
  through(1), puts("");
  caught(), puts("");

  // A block makes its captures in the order of their use, and copies them in that of its layout.
  Loud narrow(1);
  Wide wide(2);
  {
    void (^both)() = ^{ (void)(narrow.n + wide.n); };
    both();
  }
  puts("");
}
