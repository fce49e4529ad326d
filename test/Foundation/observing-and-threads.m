// Invocations, key-value coding and observing, notifications, exceptions, locks and threads.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"

typedef struct { char tag; double weights[3]; } Wide;

@interface Account : NSObject
@property(nonatomic) int balance;
@property(nonatomic, strong) Account *parent;
@property(nonatomic, strong) NSMutableArray *entries;
@end
@implementation Account
- (Wide)scale:(Wide)wide by:(float)factor { wide.weights[2] *= factor; return wide; }
- (void)withdraw:(int)amount { NSParameterAssert(amount > 0); }
@end

@interface Recorder : NSObject
@property(strong) NSMutableArray *seen;
@end
@implementation Recorder
- (instancetype)init { self = [super init]; self.seen = [NSMutableArray array]; return self; }
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  [self.seen addObject:change];
}
- (void)note:(NSNotification *)notification { [self.seen addObject:notification.name]; }
@end

static void testInvocations(void) {
  SEL selector = @selector(scale:by:);
  NSMethodSignature *signature = [Account instanceMethodSignatureForSelector:selector];
  CHECK(signature.numberOfArguments == 4 && signature.methodReturnLength == sizeof(Wide) && *[signature getArgumentTypeAtIndex:3] == 'f');
  NSInvocation *call = [NSInvocation invocationWithMethodSignature:signature];
  Wide wide = {'w', {1, 2, 3}};
  float factor = 1.5;
  call.selector = selector;
  [call setArgument:&wide atIndex:2];
  [call setArgument:&factor atIndex:3];
  [call invokeWithTarget:[Account new]];
  [call getReturnValue:&wide];
  CHECK(wide.tag == 'w' && wide.weights[2] == 4.5);
  CHECK_RAISES(NSInvalidArgumentException, [call setArgument:&factor atIndex:4]);
  CHECK_RAISES(NSInvalidArgumentException, [signature getArgumentTypeAtIndex:4]);
  CHECK_RAISES(NSInvalidArgumentException, [NSMethodSignature signatureWithObjCTypes:"{open=i"]);
  CHECK_RAISES(NSInvalidArgumentException, [(id)[NSProxy alloc] withdraw:1]);
}

static void testKeyValues(void) {
  Account *account = [Account new];
  [account setValue:@"12" forKey:@"balance"];
  account.entries = [NSMutableArray arrayWithObjects:@3, @1, @3, nil];
  CHECK(account.balance == 12 && ![account valueForKeyPath:@"parent.parent.balance"]);
  CHECK([[account valueForKeyPath:@"entries.@sum.self"] intValue] == 7 && [[account valueForKeyPath:@"entries.@distinctUnionOfObjects.self"] count] == 2);
  CHECK_EQUAL([@[ account ] valueForKey:@"parent"], @[ [NSNull null] ]);
  CHECK(![@[] valueForKeyPath:@"@max.self"]);
  CHECK_RAISES(NSUndefinedKeyException, [account valueForKey:@"missing"]);
  CHECK_RAISES(NSInvalidArgumentException, [account setValue:nil forKey:@"balance"]);

  Recorder *recorder = [Recorder new];
  Account *child = [Account new];
  [child addObserver:recorder forKeyPath:@"parent.balance" options:NSKeyValueObservingOptionNew context:NULL];
  CHECK(child.class == Account.class && !strcmp(object_getClassName(child), "NSKVONotifying_Account"));
  child.parent = account;
  account.balance = 13;
  child.parent = nil;
  account.balance = 14;
  [child removeObserver:recorder forKeyPath:@"parent.balance"];
  CHECK_EQUAL([recorder.seen valueForKey:NSKeyValueChangeNewKey], (@[ @12, @13, [NSNull null] ]));
  CHECK_RAISES(NSRangeException, [child removeObserver:recorder forKeyPath:@"parent.balance"]);

  [account addObserver:recorder forKeyPath:@"entries" options:NSKeyValueObservingOptionOld context:NULL];
  [[account mutableArrayValueForKey:@"entries"] removeObjectAtIndex:1];
  [account removeObserver:recorder forKeyPath:@"entries"];
  CHECK_EQUAL(recorder.seen.lastObject, (@{NSKeyValueChangeKindKey : @(NSKeyValueChangeRemoval), NSKeyValueChangeOldKey : @[ @1 ],
                                           NSKeyValueChangeIndexesKey : [NSIndexSet indexSetWithIndex:1]}));
}

static void testNotifications(void) {
  NSNotificationCenter *center = [NSNotificationCenter new];
  Recorder *recorder = [Recorder new];
  id token = [center addObserverForName:@"last" object:nil queue:nil usingBlock:^(NSNotification *note) { [center removeObserver:recorder]; }];
  [center addObserver:recorder selector:@selector(note:) name:nil object:center];
  [center postNotificationName:@"first" object:center];
  [center postNotificationName:@"other" object:recorder];
  [center postNotificationName:@"last" object:center];
  [center removeObserver:token];
  CHECK_EQUAL(recorder.seen, @[ @"first" ]);
}

static void testExceptions(void) {
  CHECK_RAISES(NSInternalInconsistencyException, [[Account new] withdraw:0]);
  @try {
    [NSException raise:@"Mine" format:@"%d %@", 1, @"two"];
  } @catch (NSException *exception) {
    CHECK([exception.reason isEqual:@"1 two"] && exception.callStackReturnAddresses.count && !exception.userInfo);
  }
}

static void testThreads(void) {
  NSLock *lock = [NSLock new];
  NSRecursiveLock *recursive = [NSRecursiveLock new];
  NSCondition *condition = [NSCondition new];
  NSConditionLock *finished = [[NSConditionLock alloc] initWithCondition:0];
  static dispatch_once_t once;
  __block int total = 0, firsts = 0, refused = 0;
  __block BOOL started = NO;
  CHECK([recursive tryLock] && [recursive tryLock] && NSThread.isMainThread);
  for (int i = 0; i < 4; i++)
    [NSThread detachNewThreadWithBlock:^{
      [condition lock];
      while (!started)
        [condition wait];
      refused += ![recursive tryLock] && !NSThread.isMainThread && !NSThread.currentThread.threadDictionary[@"key"];
      [condition unlock];
      dispatch_once(&once, ^{ firsts++; });
      for (int step = 0; step < 1000; step++) {
        [lock lock];
        total++;
        [lock unlock];
      }
      [finished lock];
      [finished unlockWithCondition:finished.condition + 1];
    }];
  NSThread.currentThread.threadDictionary[@"key"] = @1;
  [condition lock];
  CHECK(![condition waitUntilDate:NSDate.distantPast]);
  started = YES;
  [condition broadcast];
  [condition unlock];
  [finished lockWhenCondition:4];
  [finished unlock];
  [recursive unlock];
  [recursive unlock];
  CHECK(total == 4000 && firsts == 1 && refused == 4 && ![finished tryLockWhenCondition:3]);
  NSThread *idle = [NSThread new];
  [idle cancel];
  CHECK(idle.isCancelled && !idle.isExecuting);
}

int main(void) {
  @autoreleasepool {
    testInvocations();
    testKeyValues();
    testNotifications();
    testExceptions();
    testThreads();
  }
  return finishChecks();
}
