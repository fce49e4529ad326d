// NSCache, NSPointerArray, and small conveniences that programs count on.
// FLAGS: -fobjc-arc
// RUN: %run %s
#import "Inputs/Check.h"

@interface Evictions : NSObject <NSCacheDelegate>
@property NSMutableString *log;
@end

@implementation Evictions
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
  [_log appendString:object];
}
@end

static void checkCache(void) {
  Evictions *evictions = [Evictions new];
  evictions.log = [NSMutableString string];
  NSCache<NSNumber *, NSString *> *cache = [NSCache new];
  cache.delegate = evictions;
  cache.countLimit = 2;
  [cache setObject:@"a" forKey:@1];
  [cache setObject:@"b" forKey:@2];
  CHECK([[cache objectForKey:@1] isEqual:@"a"]);
  [cache setObject:@"c" forKey:@3 cost:5];
  CHECK(![cache objectForKey:@2] && [evictions.log isEqual:@"b"]);
  [cache setObject:@"d" forKey:@1 cost:5];
  cache.totalCostLimit = 9;
  CHECK([evictions.log isEqual:@"bac"] && [cache objectForKey:@1]);
  [cache removeObjectForKey:@7];
  [cache removeAllObjects];
  CHECK([evictions.log isEqual:@"bacd"] && ![cache objectForKey:@1]);
}

static void checkPointerArray(void) {
  NSPointerArray *weak = [NSPointerArray weakObjectsPointerArray];
  NSObject *kept = [NSObject new];
  @autoreleasepool {
    NSObject *lost = [NSObject new];
    [weak addPointer:(__bridge void *)lost];
    [weak insertPointer:(__bridge void *)kept atIndex:0];
    CHECK([weak pointerAtIndex:1] == (__bridge void *)lost);
  }
  NSPointerArray *copy = [weak copy];
  int nulls = 0;
  for (id each in weak)
    nulls += !each;
  CHECK(nulls == 1 && weak.count == 2 && [weak.allObjects isEqual:@[ kept ]]);
  [weak compact];
  CHECK(weak.count == 1 && copy.count == 2);

  NSPointerArray *raw = [NSPointerArray pointerArrayWithOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality];
  raw.count = 3;
  [raw replacePointerAtIndex:2 withPointer:&nulls];
  [raw removePointerAtIndex:0];
  CHECK(![raw pointerAtIndex:0] && [raw pointerAtIndex:1] == &nulls);

  NSString *raised = nil;
  @try {
    for (id each in copy)
      [copy addPointer:(__bridge void *)each];
  } @catch (NSException *exception) {
    raised = exception.name;
  }
  CHECK([raised isEqual:NSGenericException]);
}

int main(void) {
  @autoreleasepool {
    checkCache();
    checkPointerArray();
    NSString *text = [NSString localizedStringWithFormat:NSLocalizedString(@"%d left", nil), 3];
    CHECK([text isEqualTo:@"3 left"] && [text isNotEqualTo:nil]);
    CHECK([NSLocalizedStringWithDefaultValue(@"key", nil, NSBundle.mainBundle, @"text", nil) isEqual:@"text"]);
    CHECK([NSJSONSerialization dataWithJSONObject:@[] options:kNilOptions error:NULL]);
    CHECK(CFSwapInt32HostToBig(0x01020304) == 0x04030201 && CFSwapInt16LittleToHost(0x102) == 0x102);
  }
  return finishChecks();
}
