// Expectations, and waiting for them.

#import "Expectation.h"
#import "Running.h"

/// How often a waiter polls, and looks at the waits that it is nested in.
static const NSTimeInterval Slice = 0.02;

void raiseViolation(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  @throw [NSException
      exceptionWithName:NSInternalInconsistencyException
                 reason:[NSString stringWithFormat:@"API violation - %@.", text]
               userInfo:nil];
}

/// Guards all expectations, so that their fulfilments have one order.
static id lock(void) { return XCTestExpectation.class; }

@implementation XCTestExpectation {
  NSUInteger _expectedCount, _count;
  /// Rises with each fulfilment of any expectation.
  uint64_t _stamp;
  BOOL _wasWaitedOn;
  void (^_tellWaiter)(XCTestExpectation *fulfilled);
}

- (instancetype)init {
  return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
  if ((self = [super init])) {
    _expectationDescription = [expectationDescription copy];
    _expectedCount = 1;
  }
  return self;
}

- (NSString *)description {
  return self.expectationDescription;
}

- (NSUInteger)expectedFulfillmentCount {
  @synchronized(lock()) {
    return _expectedCount;
  }
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
  if (!count)
    raiseViolation(@"fulfillment count must be greater than 0");
  @synchronized(lock()) {
    _expectedCount = count;
  }
}

- (void)fulfill {
  static uint64_t lastStamp;
  @synchronized(lock()) {
    if (_count >= _expectedCount) {
      if (self.assertForOverFulfill)
        raiseViolation(
            @"multiple calls made to -[XCTestExpectation fulfill] for %@",
            self);
      return;
    }
    _stamp = ++lastStamp;
    if (++_count == _expectedCount && _tellWaiter)
      _tellWaiter(self);
  }
}

- (BOOL)xct_isFulfilled {
  @synchronized(lock()) {
    return _count >= _expectedCount;
  }
}

- (BOOL)xct_wasWaitedOn {
  @synchronized(lock()) {
    return _wasWaitedOn;
  }
}

- (void)xct_poll {
}

- (void)xct_finish {
  @synchronized(lock()) {
    _tellWaiter = nil;
  }
}

static uint64_t stampOf(XCTestExpectation *expectation) {
  @synchronized(lock()) {
    return expectation->_stamp;
  }
}

static void beginWaiting(NSArray<XCTestExpectation *> *expectations,
                         void (^tellWaiter)(XCTestExpectation *)) {
  if (!expectations.count)
    raiseViolation(
        @"call made to wait without any expectations having been set");
  if ([NSSet setWithArray:expectations].count != expectations.count)
    raiseViolation(@"each expectation can appear only once in the "
                   @"'expectations' parameter");
  @synchronized(lock()) {
    for (XCTestExpectation *each in expectations)
      if (each->_wasWaitedOn)
        raiseViolation(@"expectations can only be waited on once, `%@` has "
                       @"already been waited on",
                       each);
    for (XCTestExpectation *each in expectations) {
      each->_wasWaitedOn = YES;
      each->_tellWaiter = tellWaiter;
    }
  }
}

@end

static const XCTWaiterResult Undecided = (XCTWaiterResult)0;

static __thread __unsafe_unretained XCTWaiter *innermostWaiter;

@implementation XCTWaiter {
  NSArray<XCTestExpectation *> *_expectations;
  BOOL _enforcesOrder;
  NSTimeInterval _deadline;
  /// Locked. Judging takes a pass over all, so not each fulfilment asks for it.
  NSUInteger _missingCount;
  BOOL _needsJudging;
  XCTWaiter *_outer;
  /// Tells the delegate why the wait failed.
  void (^_complaint)(id<XCTWaiterDelegate>);
}

- (instancetype)init {
  return [self initWithDelegate:nil];
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
  if ((self = [super init])) {
    _delegate = delegate;
    _fulfilledExpectations = @[];
  }
  return self;
}

static XCTWaiterResult fail(XCTWaiter *waiter, XCTWaiterResult result,
                            SEL method, void (^tell)(id<XCTWaiterDelegate>)) {
  waiter->_complaint = ^(id<XCTWaiterDelegate> delegate) {
    if ([delegate respondsToSelector:method])
      tell(delegate);
  };
  return result;
}

/// Locked.
static XCTWaiterResult judgeFulfilments(XCTWaiter *waiter) {
  XCTestExpectation *previous;
  for (XCTestExpectation *each in waiter->_expectations) {
    if (each.isInverted && each.xct_isFulfilled)
      return fail(waiter, XCTWaiterResultInvertedFulfillment,
                  @selector(waiter:didFulfillInvertedExpectation:),
                  ^(id<XCTWaiterDelegate> delegate) {
                    [delegate waiter:waiter didFulfillInvertedExpectation:each];
                  });
    if (each.isInverted || !waiter->_enforcesOrder)
      continue;
    if (previous && each.xct_isFulfilled &&
        (!previous.xct_isFulfilled || stampOf(previous) > stampOf(each)))
      return fail(
          waiter, XCTWaiterResultIncorrectOrder,
          @selector(
              waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:
              requiredExpectation:),
          ^(id<XCTWaiterDelegate> delegate) {
            [delegate waiter:waiter
                fulfillmentDidViolateOrderingConstraintsForExpectation:each
                                                   requiredExpectation:
                                                       previous];
          });
    previous = each;
  }
  return Undecided;
}

/// Locked. Inverted expectations are not missed.
static NSArray<XCTestExpectation *> *missedBy(XCTWaiter *waiter) {
  NSMutableArray *missed = [NSMutableArray array];
  for (XCTestExpectation *each in waiter->_expectations)
    if (!each.isInverted && !each.xct_isFulfilled)
      [missed addObject:each];
  return missed;
}

/// Locked.
static XCTWaiterResult judge(XCTWaiter *waiter, BOOL isTimeUp) {
  XCTWaiterResult result = judgeFulfilments(waiter);
  if (result != Undecided)
    return result;
  NSArray *missed = missedBy(waiter);
  waiter->_missingCount = missed.count;
  waiter->_needsJudging = NO;
  BOOL hasInverted = NO;
  for (XCTestExpectation *each in waiter->_expectations)
    hasInverted |= each.isInverted;
  if (!missed.count && (isTimeUp || !hasInverted))
    return XCTWaiterResultCompleted;
  if (isTimeUp)
    return fail(waiter, XCTWaiterResultTimedOut,
                @selector(waiter:didTimeoutWithUnfulfilledExpectations:),
                ^(id<XCTWaiterDelegate> delegate) {
                  [delegate waiter:waiter
                      didTimeoutWithUnfulfilledExpectations:missed];
                });
  for (XCTWaiter *outer = waiter->_outer; outer; outer = outer->_outer)
    if (uptime() >= outer->_deadline && missedBy(outer).count)
      return fail(waiter, XCTWaiterResultInterrupted,
                  @selector(nestedWaiter:wasInterruptedByTimedOutWaiter:),
                  ^(id<XCTWaiterDelegate> delegate) {
                    [delegate nestedWaiter:waiter
                        wasInterruptedByTimedOutWaiter:outer];
                  });
  return Undecided;
}

static void runForASlice(XCTWaiter *waiter) {
  NSTimeInterval end = MIN(waiter->_deadline, uptime() + Slice);
  do {
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, end - uptime(), true);
    @synchronized(lock()) {
      if (waiter->_needsJudging)
        return;
    }
  } while (uptime() < end);
}

/// Even with no time, the loop gets one turn before the wait can fail.
static XCTWaiterResult runUntilDecided(XCTWaiter *waiter) {
  for (BOOL hasRun = NO;; hasRun = YES)
    @autoreleasepool {
      for (XCTestExpectation *each in waiter->_expectations)
        [each xct_poll];
      NSTimeInterval left = waiter->_deadline - uptime();
      XCTWaiterResult result;
      @synchronized(lock()) {
        result = judge(waiter, hasRun && !(left > 0));
      }
      if (result != Undecided)
        return result;
      runForASlice(waiter);
    }
}

static NSArray *fulfilledInOrder(NSArray<XCTestExpectation *> *expectations) {
  NSMutableArray *fulfilled = [NSMutableArray array];
  for (XCTestExpectation *each in expectations)
    if (each.xct_isFulfilled)
      [fulfilled addObject:each];
  return [fulfilled sortedArrayUsingComparator:^(id a, id b) {
    return [@(stampOf(a)) compare:@(stampOf(b))];
  }];
}

- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  // The source also gives the loop of any thread something to wait for.
  CFRunLoopSourceContext context = {0};
  id source = CFBridgingRelease(CFRunLoopSourceCreate(NULL, 0, &context));
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  beginWaiting(expectations, ^(XCTestExpectation *fulfilled) {
    if (!fulfilled.isInverted && self->_missingCount-- > 1)
      return;
    self->_needsJudging = YES;
    CFRunLoopSourceSignal((__bridge CFRunLoopSourceRef)source);
    CFRunLoopWakeUp([loop getCFRunLoop]);
  });
  CFRunLoopAddSource([loop getCFRunLoop], (__bridge CFRunLoopSourceRef)source,
                     kCFRunLoopDefaultMode);
  _expectations = [expectations copy];
  _enforcesOrder = enforceOrder;
  _xct_timeout = seconds;
  _deadline = uptime() + seconds;
  _outer = innermostWaiter;
  innermostWaiter = self;

  XCTWaiterResult result;
  @try {
    result = runUntilDecided(self);
  } @finally {
    innermostWaiter = _outer;
    _outer = nil;
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)source);
    [_expectations makeObjectsPerformSelector:@selector(xct_finish)];
    _fulfilledExpectations = fulfilledInOrder(_expectations);
    _expectations = nil;
  }
  void (^complaint)(id<XCTWaiterDelegate>) = _complaint;
  _complaint = nil;
  if (complaint)
    complaint(self.delegate);
  return result;
}

- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [self waitForExpectations:expectations
                           timeout:seconds
                      enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                          enforceOrder:(BOOL)enforceOrder {
  return [self waitForExpectations:expectations
                           timeout:INFINITY
                      enforceOrder:enforceOrder];
}

- (XCTWaiterResult)waitForExpectations:
    (NSArray<XCTestExpectation *> *)expectations {
  return [self waitForExpectations:expectations
                           timeout:INFINITY
                      enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  return [[self new] waitForExpectations:expectations
                                 timeout:seconds
                            enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [[self new] waitForExpectations:expectations
                                 timeout:seconds
                            enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                          enforceOrder:(BOOL)enforceOrder {
  return [[self new] waitForExpectations:expectations
                                 timeout:INFINITY
                            enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:
    (NSArray<XCTestExpectation *> *)expectations {
  return [[self new] waitForExpectations:expectations
                                 timeout:INFINITY
                            enforceOrder:NO];
}

@end
