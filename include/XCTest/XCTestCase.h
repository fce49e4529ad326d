#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTContext.h>
#import <XCTest/XCTKVOExpectation.h>
#import <XCTest/XCTMetric.h>
#import <XCTest/XCTNSNotificationExpectation.h>
#import <XCTest/XCTNSPredicateExpectation.h>
#import <XCTest/XCTWaiter.h>

@class XCTestSuite, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

/// Each method of a subclass that is named `test…`, takes nothing and returns
/// nothing is a test. It runs on an instance of its own, named
/// `-[Class testName]`.
@interface XCTestCase : XCTest <XCTActivity>
/// Override either of these to choose the class's tests.
@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property(class, readonly) XCTestSuite *defaultTestSuite;

+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithSelector:(SEL)selector;
@property(nullable, strong) NSInvocation *invocation;

/// YES at first. If it is NO, a failure ends the test.
@property BOOL continueAfterFailure;
/// The test's time limit, if the run has limits. Rounds up to whole minutes.
@property NSTimeInterval executionTimeAllowance;

/// Once, around all of the class's tests.
+ (void)setUp;
+ (void)tearDown;

/// The blocks run before -tearDown, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;
- (void)addAsyncTeardownBlock:
    (void (^)(void (^completion)(NSError *_Nullable error)))block;
/// Sets up, runs the test and tears down.
- (void)invokeTest;

/// Every failure passes through both methods, so a subclass can override either
/// one to change it, or to drop it by not calling super.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);

/// A test fails if a wait does, or if it never waits for an expectation that
/// one of these methods made.
@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:
                                                   (nullable id)expectedValue;
- (XCTestExpectation *)
    keyValueObservingExpectationForObject:(id)object
                                  keyPath:(NSString *)keyPath
                                  handler:
                                      (nullable
                                           XCKeyValueObservingExpectationHandler)
                                          handler;
- (XCTestExpectation *)
    expectationForNotification:(NSNotificationName)name
                        object:(nullable id)object
                       handler:
                           (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)
    expectationForNotification:(NSNotificationName)name
                        object:(nullable id)object
            notificationCenter:(NSNotificationCenter *)center
                       handler:
                           (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)
    expectationForPredicate:(NSPredicate *)predicate
        evaluatedWithObject:(nullable id)object
                    handler:(nullable XCPredicateExpectationHandler)handler;

/// Waits for all that the methods above have made since the last wait.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds
                               handler:
                                   (nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
               enforceOrder:(BOOL)enforceOrder;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder;
@end

typedef NSString *XCTPerformanceMetric;
FOUNDATION_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

/// Measurements go in the report. There are no baselines for them to fail.
@interface XCTestCase (Measuring)
@property(class, readonly, copy)
    NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
/// These two run the block ten times.
- (void)measureBlock:(NS_NOESCAPE void (^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automatically
                       forBlock:(NS_NOESCAPE void (^)(void))block;

@property(class, readonly, copy) NSArray<id<XCTMetric>> *defaultMetrics;
@property(class, readonly, copy) XCTMeasureOptions *defaultMeasureOptions;
- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                     block:(NS_NOESCAPE void (^)(void))block;
- (void)measureWithOptions:(XCTMeasureOptions *)options
                     block:(NS_NOESCAPE void (^)(void))block;
- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                   options:(XCTMeasureOptions *)options
                     block:(NS_NOESCAPE void (^)(void))block;

/// Once in each run of the block.
- (void)startMeasuring;
- (void)stopMeasuring;
@end

NS_ASSUME_NONNULL_END
