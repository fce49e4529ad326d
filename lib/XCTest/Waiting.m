// A test case's expectations, and its failures as a waiter's delegate.

#import "Expectation.h"
#import "Running.h"

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

static id adopt(XCTestCase *test, XCTestExpectation *expectation) {
  @synchronized(test.xct_expectations) {
    [test.xct_expectations addObject:expectation];
  }
  return expectation;
}

static NSArray<XCTestExpectation *> *takeUnwaited(XCTestCase *test) {
  NSMutableArray *unwaited = [NSMutableArray array];
  @synchronized(test.xct_expectations) {
    for (XCTestExpectation *each in test.xct_expectations)
      if (!each.xct_wasWaitedOn)
        [unwaited addObject:each];
    [test.xct_expectations removeAllObjects];
  }
  return unwaited;
}

static void failTest(XCTestCase *test, NSString *format, ...)
    NS_FORMAT_FUNCTION(2, 3);

static void failTest(XCTestCase *test, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  [test recordIssue:issueFromFailure(text, nil, 0, YES)];
}

static XCTWaiterResult waitAs(XCTestCase *test, NSArray *expectations,
                              NSTimeInterval seconds, BOOL enforceOrder) {
  XCTWaiter *waiter = [[XCTWaiter alloc] initWithDelegate:test];
  XCTWaiterResult result = [waiter waitForExpectations:expectations
                                               timeout:seconds
                                          enforceOrder:enforceOrder];
  [test xct_stopIfFailed];
  return result;
}

@implementation XCTestCase (UnwaitedExpectations)

- (void)xct_failUnwaitedExpectations {
  NSArray *unwaited = takeUnwaited(self);
  [unwaited makeObjectsPerformSelector:@selector(xct_finish)];
  if (unwaited.count)
    failTest(self, @"Failed due to unwaited expectation%s '%@'.",
             unwaited.count > 1 ? "s" : "",
             [unwaited componentsJoinedByString:@"', '"]);
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
  XCTestExpectation *made =
      [[XCTestExpectation alloc] initWithDescription:description];
  made.assertForOverFulfill = YES;
  return adopt(self, made);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)expectedValue {
  return adopt(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                         object:object
                                                  expectedValue:expectedValue]);
}

- (XCTestExpectation *)
    keyValueObservingExpectationForObject:(id)object
                                  keyPath:(NSString *)keyPath
                                  handler:
                                      (XCKeyValueObservingExpectationHandler)
                                          handler {
  XCTKVOExpectation *made = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                                object:object];
  made.handler = handler;
  return adopt(self, made);
}

- (XCTestExpectation *)
    expectationForNotification:(NSNotificationName)name
                        object:(id)object
                       handler:(XCNotificationExpectationHandler)handler {
  return [self expectationForNotification:name
                                   object:object
                       notificationCenter:NSNotificationCenter.defaultCenter
                                  handler:handler];
}

- (XCTestExpectation *)
    expectationForNotification:(NSNotificationName)name
                        object:(id)object
            notificationCenter:(NSNotificationCenter *)center
                       handler:(XCNotificationExpectationHandler)handler {
  XCTNSNotificationExpectation *made =
      [[XCTNSNotificationExpectation alloc] initWithName:name
                                                  object:object
                                      notificationCenter:center];
  made.handler = handler;
  return adopt(self, made);
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)
                                                   handler {
  XCTNSPredicateExpectation *made =
      [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate
                                                    object:object];
  made.handler = handler;
  return adopt(self, made);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds
                               handler:(XCWaitCompletionHandler)handler {
  XCTWaiterResult result = waitAs(self, takeUnwaited(self), seconds, NO);
  if (!handler)
    return;
  XCTestErrorCode code = result == XCTWaiterResultTimedOut
                             ? XCTestErrorCodeTimeoutWhileWaiting
                             : XCTestErrorCodeFailureWhileWaiting;
  handler(result == XCTWaiterResultCompleted
              ? nil
              : [NSError errorWithDomain:XCTestErrorDomain
                                    code:code
                                userInfo:nil]);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
  waitAs(self, expectations, INFINITY, NO);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
               enforceOrder:(BOOL)enforceOrder {
  waitAs(self, expectations, INFINITY, enforceOrder);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds {
  waitAs(self, expectations, seconds, NO);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder {
  waitAs(self, expectations, seconds, enforceOrder);
}

- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:
        (NSArray<XCTestExpectation *> *)unfulfilledExpectations {
  failTest(self,
           @"Asynchronous wait failed: Exceeded timeout of %g seconds, with "
           @"unfulfilled expectations: \"%@\".",
           waiter.xct_timeout,
           [unfulfilledExpectations componentsJoinedByString:@"\", \""]);
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:
        (XCTestExpectation *)expectation
                                       requiredExpectation:
                                           (XCTestExpectation *)required {
  failTest(self,
           @"Failed due to expectation fulfilled in incorrect order: requires "
           @"'%@', actually fulfilled '%@'.",
           required, expectation);
}

- (void)waiter:(XCTWaiter *)waiter
    didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
  failTest(self, @"Fulfilled inverted expectation \"%@\".", expectation);
}

- (void)nestedWaiter:(XCTWaiter *)waiter
    wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter {
  failTest(self, @"Asynchronous wait was interrupted by the timeout of the "
                 @"wait that contains it.");
}

@end
