// Expectations and waiters, expected failures and measuring.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework XCTest -o %t
// RUN: rm -rf %t.tmp && mkdir %t.tmp
// RUN: env TMPDIR=%t.tmp %t -only-testing:Passing | FileCheck %s --check-prefix=PASS
// RUN: grep -x evidence %t.tmp/attachment-*
// RUN: not %t -only-testing:Failing | FileCheck %s --implicit-check-not=error:
#import <XCTest/XCTest.h>
#include <notify.h>

static const NSTimeInterval Long = 600, Brief = 0.001;

static XCTestExpectation *expect(NSString *name) { return [[XCTestExpectation alloc] initWithDescription:name]; }
static void soon(void (^block)(void)) { [NSRunLoop.currentRunLoop performBlock:block]; }

@interface Passing : XCTestCase
@property int level;
@property BOOL isSetUp;
@end
@implementation Passing

- (void)setUpWithCompletionHandler:(void (^)(NSError *))handler {
  soon(^{ self.isSetUp = YES, handler(nil); });
}

- (void)testAttachments {
  XCTAttachment *kept = [XCTAttachment attachmentWithString:@"evidence"];
  kept.name = @"kept";
  kept.lifetime = XCTAttachmentLifetimeKeepAlways;
  [self addAttachment:kept];
  [self addAttachment:[XCTAttachment attachmentWithPlistObject:@[ @"dropped" ]]];
  // PASS-NOT: Attachment '
  // PASS: Attachment 'kept': {{.*}}/attachment-
  // PASS-NOT: Attachment '
}

- (void)testConditionsMadeByHand {
  NSNotificationCenter *center = [NSNotificationCenter new];
  XCTKVOExpectation *changed = [[XCTKVOExpectation alloc] initWithKeyPath:@"level" object:self expectedValue:@2];
  XCTNSNotificationExpectation *heard = [[XCTNSNotificationExpectation alloc] initWithName:@"ping" object:nil notificationCenter:center];
  heard.handler = ^BOOL(NSNotification *note) { return [note.object isEqual:@2]; };
  XCTNSPredicateExpectation *holds = [[XCTNSPredicateExpectation alloc] initWithPredicate:[NSPredicate predicateWithFormat:@"level > 1"] object:self];
  for (self.level = 1; self.level < 3; self.level++)
    [center postNotificationName:@"ping" object:@(self.level)];
  [self waitForExpectations:@[ changed, heard, holds ] timeout:Long enforceOrder:YES];
}

- (void)testDarwinNotification {
  XCTestExpectation *posted = [[XCTDarwinNotificationExpectation alloc] initWithNotificationName:@"org.example.ping"];
  notify_post("org.example.ping");
  [self waitForExpectations:@[ posted ] timeout:Long];
}

- (void)testExpectedFailures {
  XCTExpectFailureInBlock(@"known", ^{ XCTFail(@"old"); });
  // PASS: waiting.m:[[@LINE-1]]: Expected failure in -[Passing testExpectedFailures]: failed - old (known)
  XCTExpectFailureWithOptions(@"flaky", XCTExpectedFailureOptions.nonStrictOptions);
  XCTExpectFailure(@"throws");
  [NSException raise:@"Trouble" format:@""];
}

- (void)testFulfilment {
  XCTAssert(self.isSetUp);
  XCTestExpectation *twice = [self expectationWithDescription:@"twice"], *elsewhere = [self expectationWithDescription:@"elsewhere"];
  twice.expectedFulfillmentCount = 2;
  [twice fulfill];
  [twice performSelector:@selector(fulfill) withObject:nil afterDelay:Brief];
  [elsewhere performSelectorInBackground:@selector(fulfill) withObject:nil];
  __block BOOL handled = NO;
  [self waitForExpectationsWithTimeout:Long handler:^(NSError *error) { handled = !error; }];
  XCTAssert(handled);
  XCTAssertThrows([twice fulfill]);
  XCTAssertThrows([self waitForExpectations:@[ twice ] timeout:0]);
  XCTAssertThrows([self waitForExpectationsWithTimeout:0 handler:nil]);
}

- (void)testMeasuring {
  __block int runs = 0;
  [self measureBlock:^{ runs++; }];
  XCTAssertEqual(runs, 10);
  XCTAssertThrows([self measureBlock:^{}]);
}
// PASS: Test Case '-[Passing testMeasuring]' measured [Time, seconds] average: {{[0-9.]+}}, relative standard deviation: {{[0-9.]+}}%, values: [{{([0-9.]+, ){9}[0-9.]+}}]

- (void)testMetrics {
  XCTMeasureOptions *options = XCTMeasureOptions.defaultOptions;
  options.iterationCount = 2, options.invocationOptions = XCTMeasurementInvocationManuallyStart;
  [self measureWithMetrics:@[ [XCTCPUMetric new], [XCTMemoryMetric new] ] options:options block:^{
    [XCTContext runActivityNamed:@"Warming" block:^(id<XCTActivity> activity) { [self startMeasuring]; }];
  }];
}
// PASS-COUNT-3: t = {{.*}}s Warming
// PASS-NEXT: measured [CPU Time, s] {{.*}} values: [{{[0-9.]+, [0-9.]+}}]
// PASS-NEXT: measured [Memory Physical, kB]

- (void)testSelfFulfilling {
  [self keyValueObservingExpectationForObject:self keyPath:@"isSetUp" expectedValue:@YES];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@7].inverted = YES;
  [self keyValueObservingExpectationForObject:self keyPath:@"level" handler:^BOOL(id object, NSDictionary *change) {
    return [change[NSKeyValueChangeOldKey] isEqual:@1];
  }];
  [self expectationForNotification:@"Ping" object:self handler:nil];
  [self expectationForNotification:@"Ping" object:nil handler:^BOOL(NSNotification *note) { return NO; }].inverted = YES;
  [self expectationForPredicate:[NSPredicate predicateWithFormat:@"level == 2"] evaluatedWithObject:self handler:nil];
  soon(^{
    self.level = 1, self.level = 2;
    [NSNotificationCenter.defaultCenter postNotificationName:@"Ping" object:self];
  });
  [self waitForExpectationsWithTimeout:Brief handler:nil];
}

- (void)testWaiterResults {
  XCTestExpectation *a = expect(@"a"), *b = expect(@"b");
  [b fulfill], [a fulfill];
  XCTWaiter *waiter = [XCTWaiter new];
  XCTAssertEqual(([waiter waitForExpectations:@[ a, b ] timeout:Long enforceOrder:YES]), XCTWaiterResultIncorrectOrder);
  XCTAssertEqualObjects(waiter.fulfilledExpectations, (@[ b, a ]));
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ expect(@"never") ] timeout:Brief], XCTWaiterResultTimedOut);

  __block XCTWaiterResult inner;
  soon(^{ inner = [XCTWaiter waitForExpectations:@[ expect(@"inner") ] timeout:Long]; });
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ expect(@"outer") ] timeout:Brief], XCTWaiterResultTimedOut);
  XCTAssertEqual(inner, XCTWaiterResultInterrupted);

  XCTestExpectation *finished = expect(@"finished");
  [NSThread detachNewThreadWithBlock:^{
    XCTestExpectation *own = expect(@"own");
    soon(^{ [own fulfill]; });
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ own ]], XCTWaiterResultCompleted);
    [finished fulfill];
  }];
  [self waitForExpectations:@[ finished ]];
}
@end
// PASS: Executed 9 tests, with 0 failures

@interface Failing : XCTestCase
@end
@implementation Failing

- (void)testInverted {
  XCTestExpectation *never = [self expectationWithDescription:@"never"];
  never.inverted = YES;
  soon(^{ [never fulfill]; });
  [self waitForExpectations:@[ never ] timeout:Long];
}
// CHECK: error: -[Failing testInverted] : Fulfilled inverted expectation "never".

- (void)testStopsAfterTheWait {
  self.continueAfterFailure = NO;
  XCTestExpectation *done = expect(@"done");
  soon(^{
    XCTFail(@"in a callout");
    [done fulfill];
  });
  [self addAsyncTeardownBlock:^(void (^completion)(NSError *)) {
    soon(^{ completion([NSError errorWithDomain:@"Late" code:1 userInfo:nil]); });
  }];
  [self waitForExpectations:@[ done ] timeout:Long];
  abort();
}
// CHECK: error: -[Failing testStopsAfterTheWait] : failed - in a callout
// CHECK: error: -[Failing testStopsAfterTheWait] : failed: caught error: "Error Domain=Late

- (void)testTimeout {
  [self expectationWithDescription:@"a"], [[self expectationWithDescription:@"b"] fulfill], [self expectationWithDescription:@"c"];
  [self waitForExpectationsWithTimeout:Brief handler:^(NSError *error) { printf("%s %ld\n", error.domain.UTF8String, error.code); }];
}
// CHECK: error: -[Failing testTimeout] : Asynchronous wait failed: Exceeded timeout of 0.001 seconds, with unfulfilled expectations: "a", "c".
// CHECK-NEXT: com.apple.XCTestErrorDomain 0

- (void)testUnmatched {
  XCTExpectedFailureOptions *options = [XCTExpectedFailureOptions new];
  options.issueMatcher = ^BOOL(XCTIssue *issue) { return issue.type == XCTIssueTypeThrownError; };
  XCTExpectFailureWithOptions(@"an error", options);
  XCTFail(@"no error");
}
// CHECK: error: -[Failing testUnmatched] : failed - no error
// CHECK: error: -[Failing testUnmatched] : Expected failure 'an error' but none recorded

- (void)testUnwaited {
  [self expectationWithDescription:@"forgotten"];
}
// CHECK: error: -[Failing testUnwaited] : Failed due to unwaited expectation 'forgotten'.
@end
// CHECK: Executed 5 tests, with 7 failures (1 unexpected)
