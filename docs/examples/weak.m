#import <Foundation/Foundation.h>

int main(void) {
  NSObject *object = [NSObject new];
  __weak NSObject *first = object;
  __weak NSObject *second = object;
  object = nil;
  printf("%s %s\n", first ? "set" : "nil", second ? "set" : "nil");
  return 0;
}
