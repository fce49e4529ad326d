// What the runner, the assertions and a test case know of each other.

#import <XCTest/XCTestCase.h>

@interface XCTestCase ()
/// The test that assertions report to, on any thread.
@property(class) XCTestCase *runningTest;
@property(readonly) NSUInteger failureCount;
/// How many of the failures were exceptions or errors.
@property(readonly) NSUInteger unexpectedCount;
@property(readonly) BOOL wasSkipped;
- (void)skipWithMessage:(NSString *)message
                 inFile:(const char *)file
                 atLine:(NSUInteger)line __attribute__((noreturn));
@end

/// Writes a line of the report, at once.
void XCTPrintLine(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
