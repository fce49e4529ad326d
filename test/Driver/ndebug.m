// NDEBUG may reach either step, or both. The rewriter's settles an assertion that holds Objective-C.
// RUN: try() { objc-rewrite $1 %s -o %t.cpp && %gxx -Wall -Werror $2 %t.cpp $(objc-rewrite --cxxflags --libs) -o %t && %t; }
// RUN: { try '' -DNDEBUG; try -DNDEBUG ''; try -DNDEBUG -DNDEBUG; } | xargs | grep -x '1 0 0'
#include <assert.h>
#include <stdio.h>

int main(void) {
  __block int checks = 0;
  assert(^{ return ++checks; }());
  printf("%d\n", checks);
}
