// What tests, their runs and the assertions know of each other. The prefix
// keeps a test class from overriding these methods by chance.

#import <XCTest/XCTest.h>

@interface XCTIssue ()
@property(readonly) NSString *xct_filePath;
@property(readonly) NSUInteger xct_line;
/// `file:line`.
@property(readonly) NSString *xct_place;
/// It is an exception, an error or a crash, rather than a check that failed.
@property(readonly) BOOL xct_isUnexpected;
@end

XCTMutableIssue *makeIssue(XCTIssueType type, NSString *description,
                           NSString *filePath, NSUInteger line);
/// From the arguments of the older recording methods.
XCTIssue *issueFromFailure(NSString *description, NSString *filePath,
                           NSUInteger line, BOOL expected);

/// Ends a test early. It is no NSException, so that assertions let it pass.
@interface _XCTInterruption : NSObject
@end

/// The test that assertions report to, on any thread. Raises if there is none.
XCTest *requireRunningTest(NSString *occasion);

@interface XCTest ()
/// Brackets `body` by starting and stopping the run, as the running test.
- (void)xct_perform:(XCTestRun *)run body:(NS_NOESCAPE void (^)(void))body;
/// Runs one step of a test, and records whatever it throws.
- (void)xct_runStep:(NS_NOESCAPE void (^)(void))step;
/// Counts the test as skipped, and runs none of it.
- (void)xct_skipBecause:(XCTIssue *)reason;
/// Passes a failed assertion through what a subclass may override.
- (void)xct_failWithDescription:(NSString *)description
                         inFile:(NSString *)filePath
                         atLine:(NSUInteger)line;
- (void)xct_recordIssue:(XCTIssue *)issue;
/// Whom the report blames: the test's name, or a class's `+[Class setUp]`.
@property(readonly) NSString *xct_culprit;
@end

@interface XCTAttachment ()
- (void)xct_attachTo:(XCTest *)test;
@end

@interface XCTestSuite ()
/// Drops the other cases, at any depth, and the suites that this leaves empty.
- (void)xct_keepTestsPassing:(NS_NOESCAPE BOOL (^)(XCTestCase *test))isWanted;
/// If set, the suite skips its tests and is neither set up nor torn down.
@property XCTIssue *xct_reasonToSkip;
@end

/// Of the subclasses of XCTestCase, sorted. None of them is initialised.
NSArray<NSString *> *findTestClassNames(void);

static const NSTimeInterval DefaultTimeAllowance = 600;

@interface XCTestCase ()
@property(readonly) NSString *xct_methodName;
/// `Class/testName`.
@property(readonly) NSString *xct_identifier;
/// 0 unless the test has set one.
@property(readonly) NSTimeInterval xct_ownAllowance;
/// Those that the test has made and has yet to wait for.
@property(readonly) NSMutableOrderedSet<XCTestExpectation *> *xct_expectations;
/// The state of -measureBlock: and its kin.
@property id xct_measurement;
/// Ends the test, if a failure asks for that and this is a place to throw from.
- (void)xct_stopIfFailed;
@end

@interface XCTestCase (UnwaitedExpectations)
- (void)xct_failUnwaitedExpectations;
@end

/// The calls of XCTExpectFailure and its kin that are in force for a run.
@interface _XCTFailureScopes : NSObject
/// Nil if the issue is not expected.
- (XCTExpectedFailure *)match:(XCTIssue *)issue;
/// Ends them all, and gives the issues for those that nothing has matched.
- (NSArray<XCTIssue *> *)close;
@end

@interface XCTestRun ()
@property(readonly) _XCTFailureScopes *xct_failureScopes;
/// The issue has the place and the message.
- (void)xct_skip:(XCTIssue *)reason;
@end

/// What only our own observers hear of.
@protocol _XCTestObservation <XCTestObservation>
@optional
- (void)xct_test:(XCTest *)test didSkip:(XCTIssue *)reason;
- (void)xct_testCaseDidChangeAllowance:(XCTestCase *)test;
@end

/// Calls the block with each observer that has the method.
void tellObservers(SEL method,
                   NS_NOESCAPE void (^tell)(id<_XCTestObservation> observer));
void tellObserversInReverse(
    SEL method, NS_NOESCAPE void (^tell)(id<_XCTestObservation> observer));

static inline NSTimeInterval uptime(void) {
  return NSProcessInfo.processInfo.systemUptime;
}

/// A number from /proc/self/status; 0 if it is not there.
static inline long processStatus(const char *field) {
  long value = 0;
  char line[256];
  size_t length = strlen(field);
  FILE *file = fopen("/proc/self/status", "re");
  while (file && fgets(line, sizeof line, file))
    if (strncmp(line, field, length) == 0 && line[length] == ':')
      value = strtol(line + length + 1, NULL, 10);
  if (file)
    fclose(file);
  return value;
}
