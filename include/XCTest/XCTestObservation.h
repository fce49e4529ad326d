#import <Foundation/Foundation.h>

@class XCTestCase, XCTestSuite, XCTExpectedFailure, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional
- (void)testBundleWillStart:(NSBundle *)testBundle;
- (void)testBundleDidFinish:(NSBundle *)testBundle;

- (void)testSuiteWillStart:(XCTestSuite *)testSuite;
- (void)testSuite:(XCTestSuite *)testSuite didRecordIssue:(XCTIssue *)issue;
- (void)testSuite:(XCTestSuite *)testSuite
    didRecordExpectedFailure:(XCTExpectedFailure *)expectedFailure;
- (void)testSuiteDidFinish:(XCTestSuite *)testSuite;

- (void)testCaseWillStart:(XCTestCase *)testCase;
- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue;
- (void)testCase:(XCTestCase *)testCase
    didRecordExpectedFailure:(XCTExpectedFailure *)expectedFailure;
- (void)testCaseDidFinish:(XCTestCase *)testCase;

/// These two are for an observer that lacks the `didRecordIssue:` forms.
- (void)testSuite:(XCTestSuite *)testSuite
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
- (void)testCase:(XCTestCase *)testCase
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
@end

NS_ASSUME_NONNULL_END
