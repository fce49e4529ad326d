#import <Foundation/Foundation.h>

@class XCTest, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

/// What happened when a test ran. A suite's run sums those of its tests.
@interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
/// The test owns its run.
@property(readonly, weak) XCTest *test;
- (void)start;
- (void)stop;
@property(nullable, readonly, copy) NSDate *startDate;
@property(nullable, readonly, copy) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
/// Without what a suite spends between its tests.
@property(readonly) NSTimeInterval testDuration;

@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
/// Apart from the unexpected exceptions.
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
/// It has stopped, and nothing failed.
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

NS_ASSUME_NONNULL_END
