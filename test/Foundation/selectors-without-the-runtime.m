// Foundation alone is enough to compare selectors.
// RUN: %run %s --werror | FileCheck %s
// CHECK: 1 0
#import <Foundation/Foundation.h>

int main(void) {
  SEL named = NSSelectorFromString(@"count");
  printf("%d %d\n", sel_isEqual(named, @selector(count)), sel_isEqual(named, @selector(length)));
}
