// The `main` of a test program that has none of its own.

#import "Running.h"
#import "Selection.h"
#import "Supervisor.h"

/// The bundle that the tests are in, which may be a shared library's.
static NSBundle *testBundle(void) {
  NSString *name = findTestClassNames().firstObject;
  return name ? [NSBundle bundleForClass:NSClassFromString(name)]
              : NSBundle.mainBundle;
}

/// Runs the tests that no earlier launch has begun.
static int runTests(_XCTOptions *options, _XCTJournal *journal) {
  XCTestObservationCenter *center =
      XCTestObservationCenter.sharedTestObservationCenter;
  [center addTestObserver:[[_XCTRecorder alloc] initWithJournal:journal
                                                        options:options]];
  NSBundle *bundle = testBundle();
  // A project registers its observers in this object's -init.
  NSString *name = [bundle objectForInfoDictionaryKey:@"NSPrincipalClass"];
  NS_VALID_UNTIL_END_OF_SCOPE __unused id principal =
      name ? [NSClassFromString(name) new] : nil;

  XCTestSuite *suite = selectTests(options);
  if (!suite)
    return Misused;
  NSArray<_XCTResult *> *earlier = [journal read];
  if (earlier.count) {
    leaveOutEarlierTests(suite, earlier);
    _XCTLog.sharedLog.earlierTotals = ^(NSString *suiteName) {
      return totalsOf(earlier, suiteName);
    };
  }
  tellObservers(@selector(testBundleWillStart:),
                ^(id<_XCTestObservation> each) {
                  [each testBundleWillStart:bundle];
                });
  [suite runTest];
  tellObserversInReverse(@selector(testBundleDidFinish:),
                         ^(id<_XCTestObservation> each) {
                           [each testBundleDidFinish:bundle];
                         });
  return Passed;
}

static int conclude(_XCTOptions *options, _XCTJournal *journal, int status) {
  if (status == Misused)
    return status;
  NSArray<_XCTResult *> *results = [journal read];
  Totals totals = totalsOf(results, nil);
  if (!totals.tests && status == Passed)
    printError(@"there were no tests to run");
  if (options.junitPath && !writeJUnit(results, options.junitPath))
    return Misused;
  return totals.failures || !totals.tests ? Failed : status;
}

static int list(_XCTOptions *options) {
  XCTestSuite *suite = selectTests(options);
  listTests(suite);
  return suite ? Passed : Misused;
}

int main(int argc __unused, char **argv) {
  @autoreleasepool {
    _XCTOptions *options =
        [_XCTOptions optionsWithArguments:NSProcessInfo.processInfo.arguments];
    if (!options)
      return Misused;
    if (options.listsTests)
      return list(options);
    _XCTJournal *journal = inheritedJournal();
    if (journal)
      return runTests(options, journal);
    if (!(journal = makeJournal()))
      return Misused;
    // An earlier run's file is not to be taken for that of one that was killed.
    if (options.junitPath)
      unlink(options.junitPath.fileSystemRepresentation);

    // A debugger would not follow a child.
    BOOL staysHere = options.staysInProcess || processStatus("TracerPid");
    return conclude(options, journal,
                    staysHere ? runTests(options, journal)
                              : supervise(journal, argv));
  }
}
