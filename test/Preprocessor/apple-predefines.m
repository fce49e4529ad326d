// FLAGS: -fobjc-arc -Werror
// Apple's spellings of nullability need no header, and glibc keeps its own __nonnull.
typedef id __nullable (^Step)(id __nonnull input);
typedef id __nonnull (^Maker)(void);
typedef const char *__nonnull (*Namer)(int, int);

#import <Foundation/Foundation.h>
#include <sys/stat.h>

@interface Runner : NSObject
- (NSString *__nullable)run:(Step __nonnull)step extra:(id __null_unspecified)extra;
@end
@implementation Runner
- (NSString *)run:(Step)step extra:(id)extra { return step(@"in"); }
@end

static size_t measure(const char *__nonnull first, const char *__nonnull second) __nonnull((1, 2));
static size_t measure(const char *first, const char *second) { return strlen(first) + strlen(second); }
static const char *name(int a, int b) { return a < b ? "less" : "more"; }

int main(void) {
  @autoreleasepool {
    Maker make = ^{ return [Runner new]; };
    Namer namer = name;
    NSString *result = [make() run:^id(id input) { return [input uppercaseString]; } extra:nil];
    printf("%s %zu %s\n", result.UTF8String, measure("a", "bc"), namer(1, 2));
#if defined(__IPHONE_OS_VERSION_MIN_REQUIRED)
    puts("iOS");
#elif defined(__MAC_OS_X_VERSION_MIN_REQUIRED)
    printf("macOS %d %d\n", TARGET_OS_OSX, MAC_OS_X_VERSION_MAX_ALLOWED > MAC_OS_X_VERSION_10_12_2);
#endif
  }
}
