#import "Selection.h"
#import "Running.h"

static NSString *classOf(NSString *identifier) {
  return [identifier componentsSeparatedByString:@"/"].firstObject;
}

/// Takes the names that it finds out of `missing`.
static XCTestSuite *selectFromClass(NSString *name, _XCTOptions *options,
                                    NSMutableOrderedSet<NSString *> *missing) {
  XCTestSuite *suite = [NSClassFromString(name) defaultTestSuite];
  BOOL wantsAll = !options.only.count || [options.only containsObject:name];
  BOOL skipsAll = [options.skip containsObject:name];
  [missing removeObject:name];
  [suite xct_keepTestsPassing:^BOOL(XCTestCase *test) {
    NSString *identifier = test.xct_identifier;
    [missing removeObject:identifier];
    return (wantsAll || [options.only containsObject:identifier]) &&
           !skipsAll && ![options.skip containsObject:identifier];
  }];
  return suite;
}

XCTestSuite *selectTests(_XCTOptions *options) {
  NSMutableSet<NSString *> *wanted = [NSMutableSet set];
  for (NSString *identifier in options.only)
    [wanted addObject:classOf(identifier)];
  NSMutableOrderedSet<NSString *> *missing = [options.only mutableCopy];

  // Kiwi knows the outermost suite by this name, and by the method that made
  // it.
  NSString *program = NSProcessInfo.processInfo.processName;
  XCTestSuite *bundle = [XCTestSuite
      testSuiteWithName:[program hasSuffix:@".xctest"]
                            ? program
                            : [program stringByAppendingString:@".xctest"]];
  for (NSString *name in findTestClassNames()) {
    // A class that is left out is not even initialised.
    if (wanted.count ? ![wanted containsObject:name]
                     : [options.skip containsObject:name])
      continue;
    XCTestSuite *suite = selectFromClass(name, options, missing);
    if (suite.testCaseCount)
      [bundle addTest:suite];
  }
  if (missing.count) {
    printError(@"there is no test or test class '%@'", missing.firstObject);
    return nil;
  }
  XCTestSuite *root = [[XCTestSuite alloc]
      initWithName:options.only.count || options.skip.count ? @"Selected tests"
                                                            : @"All tests"];
  [root addTest:bundle];
  return root;
}

static void skipSuites(XCTestSuite *suite, NSSet<NSString *> *names) {
  if ([names containsObject:suite.name])
    suite.xct_reasonToSkip = makeIssue(
        XCTIssueTypeSystem, @"setting up its suite ended the process", nil, 0);
  for (id test in suite.tests)
    if ([test isKindOfClass:XCTestSuite.class])
      skipSuites(test, names);
}

void leaveOutEarlierTests(XCTestSuite *suite, NSArray<_XCTResult *> *earlier) {
  // A suite may hold one method several times, and in a new order each launch.
  NSCountedSet<NSString *> *begun = [NSCountedSet set];
  NSMutableSet<NSString *> *unusable = [NSMutableSet set];
  for (_XCTResult *result in earlier)
    if (result.isTest)
      [begun addObject:result.identifier];
    else if (result.diedInSetUp)
      [unusable addObject:result.name];
  [suite xct_keepTestsPassing:^BOOL(XCTestCase *test) {
    BOOL isNew = ![begun containsObject:test.xct_identifier];
    [begun removeObject:test.xct_identifier];
    return isNew;
  }];
  skipSuites(suite, unusable);
}

void listTests(XCTestSuite *suite) {
  for (id test in suite.tests)
    if ([test isKindOfClass:XCTestSuite.class])
      listTests(test);
    else if ([test isKindOfClass:XCTestCase.class])
      printLine(@"%@", [test xct_identifier]);
}
