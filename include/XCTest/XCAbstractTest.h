#import <Foundation/Foundation.h>

@class XCTestRun;

NS_ASSUME_NONNULL_BEGIN

/// What test cases and suites have in common.
@interface XCTest : NSObject
@property(readonly, copy) NSString *name;
@property(readonly) NSUInteger testCaseCount;
@property(nullable, readonly) Class testRunClass;
/// Nil until the test runs.
@property(nullable, readonly) XCTestRun *testRun;
/// Makes a `testRunClass`, and passes it to -performTest:.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

/// Around a test case, in this order. A suite gets -setUp and -tearDown only.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))handler;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:
    (void (^)(NSError *_Nullable error))handler;
@end

NS_ASSUME_NONNULL_END
