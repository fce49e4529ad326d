#include <stdio.h>

int main(void) {
  int copied = 1;
  __block int shared = 1;
  void (^show)(void) = ^{
    printf("copied %d, shared %d\n", copied, shared);
  };
  copied = shared = 2;
  show();
  return 0;
}
