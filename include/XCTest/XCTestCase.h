#import <Foundation/NSObject.h>

@class NSError, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

/// Each method of a subclass that is named `test…`, takes nothing and returns
/// nothing is a test. It runs on an instance of its own.
@interface XCTestCase : NSObject
- (instancetype)initWithSelector:(SEL)selector;
/// `-[Class testName]`.
@property(readonly, copy) NSString *name;
/// YES at first. If it is NO, a failure ends the test.
@property BOOL continueAfterFailure;

/// Once, around all of the class's tests.
+ (void)setUp;
+ (void)tearDown;

/// Around each test, in this order.
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
/// The blocks run before -tearDown, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;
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

NS_ASSUME_NONNULL_END
