#import "Animal.h"
#include "Zoo.h"
#include <stdio.h>

#if !__has_feature(objc_arc)
#error This program needs ARC.
#endif

int main(void) {
  @autoreleasepool {
    Animal *owl = [Animal new];
    owl.name = @"Owl";
    printf("%s: %d meals, %d keepers, %d letters\n", owl.sound.UTF8String, count_meals(), count_keepers(),
           count_letters("owl"));
  }
}
