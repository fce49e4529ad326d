// The C++ sections of the Blocks specifications.
// RUN: %run %s --werror | FileCheck %s --match-full-lines
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s --match-full-lines

#include <Block.h>
#include <stdio.h>

typedef int (^Reader)();
#define COPY(...) _Block_copy((__bridge void *)(__VA_ARGS__))
#define CALL(block) ((__bridge Reader)(block))()

struct Loud {
  int value;
  explicit Loud(int value = 0) : value(value) {}
  Loud(const Loud &from) : value(from.value) { printf("copy "); }
  Loud(Loud &&from) : value(from.value) { printf("move "); }
  ~Loud() { printf("destroy "); }
  int read() { return -value; }
  int read() const { return value; }
};

struct Pinned {
  Pinned(int a, int b) : sum(a + b) {}
  Pinned(const Pinned &) = delete;
  int sum;
};

static int borrow(__attribute__((noescape)) Reader reader) { return reader(); }
static int defaulted(Reader reader = ^{ return 42; }) { return reader(); }

class Base {
protected:
  virtual int name() const { return 1; }
  int inherited = 10;
};

class Widget : Base {
  struct Secret {
    int n;
  } secret{5};
  union {
    int shared = 100;
    unsigned other;
  };
  int name() const override { return 2; }
  template <class T> T as() const { return T(secret.n); }

public:
  Reader constant = ^{ return 7; };
  int bound = borrow(^{ return secret.n; });
  int fromInitializer;
  explicit Widget(int n) : fromInitializer(borrow(^{ return n + bound; })) {}
  static auto reveal() { return Secret{6}; }

  int sum() {
    return ^{
      inherited++;
      return name() + Base::name() + this->inherited + shared + as<int>() +
             ^{ return [this] { return secret.n; }() + [&] { return name(); }(); }();
    }();
  }
};

template <class T, int Scale> static T scaled(T value) {
  __block T total = value;
  static int calls;
  ^(T extra) { total = (total + extra) * Scale + calls++; }(value);
  return total;
}

template <class F> static int through(F function) {
  return ^{ return function(1); }();
}

namespace inner {
Reader named = ^{ return named ? 3 : 0; };
}

int main() {
  // CHECK: copy copy | 1 destroy destroy destroy
  {
    Loud loud(1);
    void *heap = COPY(^{ return loud.read(); });
    printf("| %d ", CALL(heap));
    _Block_release(heap);
  }
  puts("");

  // CHECK-NEXT: move | destroy | -3 destroy
  void *heap;
  {
    __block Loud shared(2);
    heap = COPY(^{ return shared.read(); });
    shared.value++;
    printf("| ");
  }
  printf("| %d ", CALL(heap));
  _Block_release(heap);
  puts("");

  // CHECK-NEXT: pinned 4, reference 9, default 42
  __block Pinned pinned{1, 2};
  int target = 8, &reference = target;
  borrow(^{ return reference++ + pinned.sum++; });
  printf("pinned %d, reference %d, default %d\n", pinned.sum, target, defaulted());

  // CHECK-NEXT: members 126 7 6 6
  Widget widget(1);
  auto secret = Widget::reveal();
  printf("members %d %d %d %d\n", widget.sum(), widget.constant(),
         widget.fromInitializer, ^{ return secret.n; }());

  // CHECK-NEXT: templates 4 5 3 10 3
  auto add = [target](int n) { return n + target; };
  printf("templates %d %d %g %d %d\n", scaled<int, 2>(1), scaled<int, 2>(1),
         scaled<double, 3>(0.5), through(add), inner::named());

  // CHECK-NEXT: lambdas 11 18
  printf("lambdas %d %d\n", ^{ return ^{ return add(2); }(); }(),
         [=](int n) { return ^{ return n + target; }(); }(9));
}
