#import <XCTest/XCTestRun.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestSuiteRun : XCTestRun
@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)run;
@end

NS_ASSUME_NONNULL_END
