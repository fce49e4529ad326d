// The report on standard output, in the words of Apple's.

#import <XCTest/XCTest.h>

typedef struct {
  NSUInteger tests, skipped, failures, unexpected;
  NSTimeInterval seconds;
} Totals;

@interface _XCTLog : NSObject <XCTestObservation>
@property(class, readonly) _XCTLog *sharedLog;
/// What a suite, given by name, had counted in launches that crashed.
@property(copy) Totals (^earlierTotals)(NSString *suite);
@end

/// Writes a line of the report, at once.
void printLine(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
void printFailure(NSString *culprit, XCTIssue *issue);
void printOutcome(NSString *testName, const char *outcome,
                  NSTimeInterval seconds);

/// The text, with no half of a surrogate pair, which UTF-8 cannot hold.
NSString *wellFormed(NSString *text);
