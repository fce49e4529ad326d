#import <XCTest/XCTestExpectation.h>

@class XCTWaiter;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTWaiterResult) {
  XCTWaiterResultCompleted = 1,
  XCTWaiterResultTimedOut,
  XCTWaiterResultIncorrectOrder,
  XCTWaiterResultInvertedFulfillment,
  /// A wait that this one is nested in has timed out.
  XCTWaiterResultInterrupted,
};

@protocol XCTWaiterDelegate <NSObject>
@optional
- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:
        (NSArray<XCTestExpectation *> *)unfulfilledExpectations;
- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:
        (XCTestExpectation *)expectation
                                       requiredExpectation:
                                           (XCTestExpectation *)required;
- (void)waiter:(XCTWaiter *)waiter
    didFulfillInvertedExpectation:(XCTestExpectation *)expectation;
- (void)nestedWaiter:(XCTWaiter *)waiter
    wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter;
@end

/// Runs the current thread's loop, in the default mode, while it waits. It
/// fails no test, unless the test is its delegate.
@interface XCTWaiter : NSObject
- (instancetype)initWithDelegate:(nullable id<XCTWaiterDelegate>)delegate;
@property(nullable, weak) id<XCTWaiterDelegate> delegate;
/// Those of the last wait, in the order of their fulfilment.
@property(readonly, copy) NSArray<XCTestExpectation *> *fulfilledExpectations;

- (XCTWaiterResult)waitForExpectations:
    (NSArray<XCTestExpectation *> *)expectations;
- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                          enforceOrder:(BOOL)enforceOrder;
- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds;
- (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder;
+ (XCTWaiterResult)waitForExpectations:
    (NSArray<XCTestExpectation *> *)expectations;
+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                          enforceOrder:(BOOL)enforceOrder;
+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds;
+ (XCTWaiterResult)waitForExpectations:
                       (NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder;
@end

NS_ASSUME_NONNULL_END
