// Without ARC a block is a plain pointer in C++, and templates still see a block.
#include <stdio.h>
#include <sys/stat.h>
#include <type_traits>

template <class F> auto call(F f, int) -> decltype(f(1), 0) { return f(1); }
template <class F> int call(F, long) { return 0; }
template <class T> std::enable_if_t<std::is_pointer_v<T>, char> kind(T) { return 'p'; }
template <class T> std::enable_if_t<!std::is_pointer_v<T>, char> kind(T) { return '-'; }

template <class T> T made(int n) {
  T result(n, 0);
  return result;
}
struct Both {
  Both(int a, int b) : sum(a + b) {}
  int sum;
};

int main() {
  // The function `stat` hides this struct's name.
  __block struct stat status = {};
  ^{ status.st_size = made<Both>(3).sum; }();
  printf("%ld\n", (long)status.st_size);

  int base = 4;
  printf("%d %d %d\n", call(^(int n) { return base + n; }, 0), call([](int n) { return n; }, 0), call(^{}, 0));
  printf("%c%c\n", kind(&base), kind(^{}));
  ^{
    decltype(base) own = 1;
    printf("%d\n", ++own + base);
  }();
}
