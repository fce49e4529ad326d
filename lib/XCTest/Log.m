#import "Log.h"
#import "Running.h"

NSString *wellFormed(NSString *text) {
  NSData *bytes = [text ?: @"" dataUsingEncoding:NSUTF8StringEncoding
                            allowLossyConversion:YES];
  return [[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding];
}

void printLine(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *line = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  puts(wellFormed(line).UTF8String);
  fflush(stdout);
}

void printFailure(NSString *culprit, XCTIssue *issue) {
  printLine(@"%@: error: %@ : %@", issue.xct_place, culprit,
            issue.compactDescription);
}

void printOutcome(NSString *testName, const char *outcome,
                  NSTimeInterval seconds) {
  printLine(@"Test Case '%@' %s (%.3f seconds).", testName, outcome, seconds);
}

static void printExpectedFailure(XCTest *test, XCTExpectedFailure *failure) {
  printLine(@"%@: Expected failure in %@: %@ (%@)", failure.issue.xct_place,
            test.xct_culprit, failure.issue.compactDescription,
            failure.failureReason ?: @"no reason given");
}

static NSString *timestamp(void) {
  struct timespec now;
  struct tm parts;
  char text[32];
  clock_gettime(CLOCK_REALTIME, &now);
  strftime(text, sizeof text, "%F %T", localtime_r(&now.tv_sec, &parts));
  return [NSString stringWithFormat:@"%s.%03ld", text, now.tv_nsec / 1000000];
}

static NSString *counted(NSUInteger count, const char *noun) {
  return [NSString
      stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

@implementation _XCTLog

+ (_XCTLog *)sharedLog {
  static _XCTLog *log;
  @synchronized(self) {
    return log = log ?: [_XCTLog new];
  }
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
  printLine(@"Test Suite '%@' started at %@", suite.name, timestamp());
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
  printFailure(suite.xct_culprit, issue);
}

- (void)testSuite:(XCTestSuite *)suite
    didRecordExpectedFailure:(XCTExpectedFailure *)failure {
  printExpectedFailure(suite, failure);
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
  XCTestRun *run = suite.testRun;
  Totals earlier = _earlierTotals ? _earlierTotals(suite.name) : (Totals){0};
  NSUInteger skipped = earlier.skipped + run.skipCount;
  NSUInteger failures = earlier.failures + run.totalFailureCount;
  printLine(@"Test Suite '%@' %s at %@.", suite.name,
            failures ? "failed" : "passed", timestamp());
  printLine(
      @"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds",
      counted(earlier.tests + run.executionCount, "test"),
      skipped
          ? [counted(skipped, "test") stringByAppendingString:@" skipped and "]
          : @"",
      counted(failures, "failure"),
      earlier.unexpected + run.unexpectedExceptionCount,
      earlier.seconds + run.testDuration, earlier.seconds + run.totalDuration);
}

- (void)testCaseWillStart:(XCTestCase *)test {
  printLine(@"Test Case '%@' started.", test.name);
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
  printFailure(test.xct_culprit, issue);
}

- (void)testCase:(XCTestCase *)test
    didRecordExpectedFailure:(XCTExpectedFailure *)failure {
  printExpectedFailure(test, failure);
}

- (void)testCaseDidFinish:(XCTestCase *)test {
  XCTestRun *run = test.testRun;
  printOutcome(test.name,
               run.totalFailureCount ? "failed"
               : run.hasBeenSkipped  ? "skipped"
                                     : "passed",
               run.totalDuration);
}

- (void)xct_test:(XCTest *)test didSkip:(XCTIssue *)reason {
  NSString *message = reason.compactDescription;
  printLine(@"%@: %@ : Test skipped%s%@", reason.xct_place, test.xct_culprit,
            message.length ? " - " : "", message);
}

@end
