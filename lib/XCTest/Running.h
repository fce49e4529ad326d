// What the runner, the assertions and a test case know of each other.

#import <XCTest/XCTIssue.h>
#import <XCTest/XCTestCase.h>

@interface XCTSourceCodeLocation ()
/// As the compiler was given it: the tests may run in another folder.
@property(readonly, copy) NSString *filePath;
@end

/// Ends a test early. It is no NSException, so that assertions let it pass.
@interface _XCTInterruption : NSObject
@end

/// The prefix keeps a test class from overriding these by chance.
@interface XCTestCase ()
/// The test that assertions report to, on any thread.
@property(class) XCTestCase *xct_runningTest;
/// Replaces the usual name.
@property(copy) NSString *xct_name;
@property(readonly) NSUInteger xct_failureCount;
/// How many of the failures were exceptions or errors.
@property(readonly) NSUInteger xct_unexpectedCount;
@property(readonly) BOOL xct_wasSkipped;
/// Runs one step of a test, and records whatever it throws.
- (void)xct_runStep:(void (^)(void))step;
- (void)xct_skipWithMessage:(NSString *)message
                     inFile:(const char *)file
                     atLine:(NSUInteger)line __attribute__((noreturn));
@end

/// Writes a line of the report, at once.
void XCTPrintLine(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
