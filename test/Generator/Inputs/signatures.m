// FLAGS: -fobjc-arc -w
#import <Foundation/Foundation.h>

typedef float Float2 __attribute__((vector_size(8)));
typedef float Float4 __attribute__((vector_size(16)));
#define TEXT @"text"
static char word[] = "word";

static int calls, failures;
static const char *method, *way;
#define CHECK(condition) check(condition, #condition)

static void check(int holds, const char *condition) {
  if (!holds && ++failures <= 10)
    fprintf(stderr, "%s %s: %s failed\n", method, way, condition);
}

@class Target;
typedef struct {
  const char *selector;
  void (*send)(Target *);
  int (*isResult)(const void *);
  int isClear; // The encoding locates every value.
  int hasKey;  // There is a property of the result's type.
  int canRepeat;
  const void *arguments[20];
} Signature;

// GENERATED

@interface Relay : NSProxy {
@public
  Target *target;
  NSInvocation *last;
}
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  last = invocation;
  [invocation invokeWithTarget:target];
}
@end

@interface Watcher : NSObject
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  calls++;
}
@end

static void checkResult(const Signature *signature, NSInvocation *invocation) {
  void *result = calloc(1, invocation.methodSignature.methodReturnLength);
  [invocation getReturnValue:result];
  CHECK(signature->isResult(result));
  free(result);
}

static void tryInvocations(const Signature *signature, Target *target, NSInvocation *forwarded) {
  way = "after its forwarding";
  if (signature->canRepeat)
    [forwarded invoke];
  checkResult(signature, forwarded);

  way = "by NSInvocation";
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:forwarded.methodSignature];
  invocation.selector = forwarded.selector;
  for (NSUInteger i = 2; i < invocation.methodSignature.numberOfArguments; i++)
    [invocation setArgument:(void *)signature->arguments[i - 2] atIndex:i];
  [invocation invokeWithTarget:target];
  checkResult(signature, invocation);
}

static void tryKey(NSString *key) {
  Target *target = [Target new];
  way = "by key";
  [target setValue:[target valueForKey:key] forKey:key];

  way = "by key, observed";
  Watcher *watcher = [Watcher new];
  [target addObserver:watcher forKeyPath:key options:0 context:NULL];
  [target setValue:[target valueForKey:key] forKey:key];
  [target removeObserver:watcher forKeyPath:key];
}

int main(void) {
  int count = sizeof signatures / sizeof *signatures;
  for (int i = 0; i < count; i++) {
    @autoreleasepool {
      const Signature *signature = &signatures[i];
      method = signature->selector;
      calls = 0;
      Relay *relay = [Relay alloc];
      relay->target = [Target new];
      way = "directly";
      signature->send(relay->target);
      way = "by a proxy";
      signature->send((Target *)relay);
      if (signature->isClear)
        tryInvocations(signature, relay->target, relay->last);
      if (signature->hasKey)
        tryKey([NSString stringWithFormat:@"km%d", i]);
      CHECK(calls == 2 + signature->isClear * (1 + signature->canRepeat) + 3 * signature->hasKey);
    }
  }
  printf("%d signatures\n", count);
  return failures != 0;
}
