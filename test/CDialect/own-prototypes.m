// The C library's functions, declared before their header is; and properties of atomic types.
char *strdup(const char *);
static char *early(void) { return strdup("early"); }
#import <Foundation/Foundation.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

@interface Gauge : NSObject
@property _Atomic(_Bool) on;
@property _Atomic(int) level;
@property(nonatomic) _Atomic(const char *) label;
@end
@implementation Gauge
@end

int main(void) {
    char *first = early(), *second = strdup("late");
    Gauge *gauge = [Gauge new];
    gauge.on = 2;
    gauge.level = 4;
    gauge.level += 3;
    gauge.label = second;
    printf("%s %d %d %s\n", first, gauge.on, gauge.level, gauge.label);
    free(first);
    free(second);
    [gauge release];
}
