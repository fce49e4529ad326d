#import <objc/NSObject.h>
#include <stdio.h>

id noisy(const char *name) __attribute__((ns_returns_retained));
void useOtherStructs(void);
