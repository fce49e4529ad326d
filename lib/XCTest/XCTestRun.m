// The runs count, and tell the observers.

#import "Running.h"

@interface XCTestRun ()
/// What each kind of run tells the observers.
- (void)xct_announceIssue:(XCTIssue *)issue;
- (void)xct_announceExpectedFailure:(XCTExpectedFailure *)failure;
@end

@implementation XCTestRun {
  NSTimeInterval _startTime, _stopTime;
  NSUInteger _failures, _exceptions;
  BOOL _wasSkipped;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
  return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
  if ((self = [super init])) {
    _test = test;
    _testCaseCount = test.testCaseCount;
    _xct_failureScopes = [_XCTFailureScopes new];
  }
  return self;
}

- (void)start {
  _startDate = [NSDate date];
  _startTime = uptime();
}

- (void)stop {
  _stopDate = [NSDate date];
  _stopTime = uptime();
}

- (NSTimeInterval)totalDuration {
  return _startDate ? (_stopDate ? _stopTime : uptime()) - _startTime : 0;
}

- (NSTimeInterval)testDuration {
  return self.totalDuration;
}

- (NSUInteger)executionCount {
  return _startDate != nil;
}

- (NSUInteger)skipCount {
  return self.hasBeenSkipped;
}

- (NSUInteger)failureCount {
  @synchronized(self) {
    return _failures;
  }
}

- (NSUInteger)unexpectedExceptionCount {
  @synchronized(self) {
    return _exceptions;
  }
}

- (NSUInteger)totalFailureCount {
  return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
  return _stopDate && !self.totalFailureCount;
}

- (BOOL)hasBeenSkipped {
  @synchronized(self) {
    return _wasSkipped;
  }
}

- (void)xct_skip:(XCTIssue *)reason {
  @synchronized(self) {
    _wasSkipped = YES;
  }
  tellObservers(@selector(xct_test:didSkip:), ^(id<_XCTestObservation> each) {
    [each xct_test:self.test didSkip:reason];
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  issue = [issue copy];
  XCTExpectedFailure *expected = [_xct_failureScopes match:issue];
  if (expected)
    return [self xct_announceExpectedFailure:expected];
  @synchronized(self) {
    if (issue.xct_isUnexpected)
      _exceptions++;
    else
      _failures++;
  }
  [self xct_announceIssue:issue];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  [self recordIssue:issueFromFailure(description, filePath, lineNumber,
                                     expected)];
}

- (void)xct_announceIssue:(XCTIssue *)issue {
}

- (void)xct_announceExpectedFailure:(XCTExpectedFailure *)failure {
}

@end

@implementation XCTestCaseRun

- (void)start {
  [super start];
  tellObservers(@selector(testCaseWillStart:), ^(id<_XCTestObservation> each) {
    [each testCaseWillStart:(XCTestCase *)self.test];
  });
}

- (void)stop {
  [super stop];
  tellObserversInReverse(@selector(testCaseDidFinish:),
                         ^(id<_XCTestObservation> each) {
                           [each testCaseDidFinish:(XCTestCase *)self.test];
                         });
}

- (void)xct_announceIssue:(XCTIssue *)issue {
  XCTestCase *test = (XCTestCase *)self.test;
  SEL newer = @selector(testCase:didRecordIssue:);
  tellObservers(newer, ^(id<_XCTestObservation> each) {
    [each testCase:test didRecordIssue:issue];
  });
  SEL older = @selector(testCase:didFailWithDescription:inFile:atLine:);
  tellObservers(older, ^(id<_XCTestObservation> each) {
    if (![each respondsToSelector:newer])
      [each testCase:test
          didFailWithDescription:issue.compactDescription
                          inFile:issue.xct_filePath
                          atLine:issue.xct_line];
  });
}

- (void)xct_announceExpectedFailure:(XCTExpectedFailure *)failure {
  SEL method = @selector(testCase:didRecordExpectedFailure:);
  tellObservers(method, ^(id<_XCTestObservation> each) {
    [each testCase:(XCTestCase *)self.test didRecordExpectedFailure:failure];
  });
}

@end

@implementation XCTestSuiteRun {
  NSMutableArray<XCTestRun *> *_runs;
}

- (NSArray<XCTestRun *> *)testRuns {
  @synchronized(self) {
    return [_runs copy] ?: @[];
  }
}

- (void)addTestRun:(XCTestRun *)run {
  @synchronized(self) {
    _runs = _runs ?: [NSMutableArray new];
    [_runs addObject:run];
  }
}

static double sum(XCTestSuiteRun *suite, double (^count)(XCTestRun *)) {
  double total = 0;
  for (XCTestRun *run in suite.testRuns)
    total += count(run);
  return total;
}

#define SUM_OF(property)                                                       \
  sum(self, ^double(XCTestRun * run) {                                         \
    return run.property;                                                       \
  })

- (NSTimeInterval)testDuration {
  return SUM_OF(testDuration);
}

- (NSUInteger)executionCount {
  return SUM_OF(executionCount);
}

- (NSUInteger)skipCount {
  return SUM_OF(skipCount);
}

- (NSUInteger)failureCount {
  return super.failureCount + SUM_OF(failureCount);
}

- (NSUInteger)unexpectedExceptionCount {
  return super.unexpectedExceptionCount + SUM_OF(unexpectedExceptionCount);
}

- (void)start {
  [super start];
  tellObservers(@selector(testSuiteWillStart:), ^(id<_XCTestObservation> each) {
    [each testSuiteWillStart:(XCTestSuite *)self.test];
  });
}

- (void)stop {
  [super stop];
  tellObserversInReverse(@selector(testSuiteDidFinish:),
                         ^(id<_XCTestObservation> each) {
                           [each testSuiteDidFinish:(XCTestSuite *)self.test];
                         });
}

- (void)xct_announceIssue:(XCTIssue *)issue {
  XCTestSuite *suite = (XCTestSuite *)self.test;
  SEL newer = @selector(testSuite:didRecordIssue:);
  tellObservers(newer, ^(id<_XCTestObservation> each) {
    [each testSuite:suite didRecordIssue:issue];
  });
  SEL older = @selector(testSuite:didFailWithDescription:inFile:atLine:);
  tellObservers(older, ^(id<_XCTestObservation> each) {
    if (![each respondsToSelector:newer])
      [each testSuite:suite
          didFailWithDescription:issue.compactDescription
                          inFile:issue.xct_filePath
                          atLine:issue.xct_line];
  });
}

- (void)xct_announceExpectedFailure:(XCTExpectedFailure *)failure {
  SEL method = @selector(testSuite:didRecordExpectedFailure:);
  tellObservers(method, ^(id<_XCTestObservation> each) {
    [each testSuite:(XCTestSuite *)self.test didRecordExpectedFailure:failure];
  });
}

@end
