#import "Running.h"
#import "Supervisor.h"

@implementation _XCTRecorder {
  _XCTJournal *_journal;
  _XCTOptions *_options;
  timer_t _timer;
  BOOL _hasTimer;
  /// The outermost test that is running. Suites that it runs itself are its own
  /// business.
  XCTestCase *_test;
  NSTimeInterval _startTime;
}

- (instancetype)initWithJournal:(_XCTJournal *)journal
                        options:(_XCTOptions *)options {
  if ((self = [super init])) {
    _journal = journal;
    _options = options;
    struct sigevent killing = {.sigev_signo = SIGKILL,
                               .sigev_notify = SIGEV_SIGNAL};
    if ([options limitFor:0] && !processStatus("TracerPid") &&
        !(_hasTimer = timer_create(CLOCK_MONOTONIC, &killing, &_timer) == 0)) {
      printError(@"cannot set a time limit: %s", strerror(errno));
      exit(Misused);
    }
  }
  return self;
}

- (void)setLimit {
  if (!_hasTimer)
    return;
  const NSTimeInterval Ages = 1e9;
  NSTimeInterval limit = MIN([_options limitFor:_test.xct_ownAllowance], Ages);
  [_journal addLimit:limit deadline:_startTime + limit];
  // A time of 0 would stop the timer.
  NSTimeInterval left = MAX(_startTime + limit - uptime(), 0.001);
  struct itimerspec setting = {};
  setting.it_value.tv_sec = (time_t)left;
  setting.it_value.tv_nsec = (long)((left - setting.it_value.tv_sec) * 1e9);
  timer_settime(_timer, 0, &setting, NULL);
}

- (void)beginPeriod {
  _startTime = uptime();
  [self setLimit];
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
  @synchronized(self) {
    if (_test)
      return;
    [_journal begin:suite];
    [self beginPeriod];
  }
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
  @synchronized(self) {
    if (_test)
      return;
    [_journal end];
    [self beginPeriod];
  }
}

- (void)testCaseWillStart:(XCTestCase *)test {
  @synchronized(self) {
    if (_test)
      return;
    [_journal begin:_test = test];
    [self beginPeriod];
  }
}

- (void)testCaseDidFinish:(XCTestCase *)test {
  @synchronized(self) {
    if (_test != test)
      return;
    _test = nil;
    [_journal end];
    [self beginPeriod];
  }
}

- (void)xct_testCaseDidChangeAllowance:(XCTestCase *)test {
  @synchronized(self) {
    if (_test == test)
      [self setLimit];
  }
}

/// Locked. A failure that comes just after its test is kept too.
- (BOOL)records:(XCTest *)test {
  return !_test || _test == test || test.testRun.stopDate;
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
  @synchronized(self) {
    if ([self records:suite])
      [_journal addIssue:issue];
  }
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
  @synchronized(self) {
    if ([self records:test])
      [_journal addIssue:issue];
  }
}

- (void)xct_test:(XCTest *)test didSkip:(XCTIssue *)reason {
  @synchronized(self) {
    if (_test == test)
      [_journal addSkip:reason.compactDescription];
  }
}

@end
