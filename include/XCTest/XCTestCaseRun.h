#import <XCTest/XCTestRun.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestCaseRun : XCTestRun
@end

NS_ASSUME_NONNULL_END
