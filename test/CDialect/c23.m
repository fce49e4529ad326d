// FLAGS: -std=c23
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

static const char text[] = {
#embed __FILE__ limit(8) suffix(, 0)
};
static const unsigned char bytes[] = {
#embed __FILE__ limit(40)
};
static const struct { int first; double rest[2]; } mixed = {
#embed __FILE__ limit(3)
};

[[maybe_unused, clang::annotate("x")]] static int unused;
struct [[clang::annotate("x"), gnu::packed]] Packed { char tag; int length; };
[[clang::noinline, gnu::constructor]] static void early() { puts("early"); }

static int first(int count, ...) {
  va_list rest;
  va_start(rest);
  int found = va_arg(rest, int);
  va_end(rest);
  return found;
}

int main() {
  printf("%s|%zu %c|%d %g\n", text, sizeof bytes, bytes[3], mixed.first, mixed.rest[1]);
  printf("%d %d\n",
#embed __FILE__ limit(2)
  );
  nullptr_t none = nullptr;
  int count = 2, zeros[count] = {};
  printf("%d %d %zu %d\n", none == nullptr && !none, zeros[1], sizeof(struct Packed), first(1, 6));
}
