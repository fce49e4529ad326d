// FLAGS: -fobjc-arc
// ARC clears a variable-length array of unretained objects too.
#import <objc/NSObject.h>
#include <stdio.h>

static int countNils(int count, id filler) {
  typedef __unsafe_unretained id Row[count];
  __unsafe_unretained id objects[count];
  Row row;
  int nils = 0;
  for (int i = 0; i < count; i++) {
    nils += (objects[i] == nil) + (row[i] == nil);
    objects[i] = row[i] = filler;
  }
  return nils;
}

int main(void) {
  NSObject *filler = [NSObject new];
  for (int i = 0; i < 2; i++)
    printf("%d\n", countNils(3, filler));
}
