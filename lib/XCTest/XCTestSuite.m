// XCTest, the base class, and suites of tests.

#import "Running.h"
#import <SenTestingKit/SenTestingKit.h>
#import <objc/runtime.h>

@implementation _XCTInterruption
@end

static XCTest *runningTest;

static XCTest *exchangeRunningTest(XCTest *test) {
  @synchronized(XCTest.class) {
    XCTest *previous = runningTest;
    runningTest = test;
    return previous;
  }
}

XCTest *requireRunningTest(NSString *occasion) {
  @synchronized(XCTest.class) {
    if (!runningTest)
      [NSException raise:NSInternalInconsistencyException
                  format:@"%@, while no test was running", occasion];
    return runningTest;
  }
}

@interface XCTest ()
@property XCTestRun *testRun;
@end

@implementation XCTest

- (NSString *)name {
  return NSStringFromClass(self.class);
}

- (NSString *)description {
  return self.name;
}

- (NSString *)xct_culprit {
  return self.name;
}

- (NSUInteger)testCaseCount {
  return 0;
}

- (Class)testRunClass {
  return XCTestRun.class;
}

- (void)runTest {
  self.testRun = [self.testRunClass testRunWithTest:self];
  [self performTest:self.testRun];
}

- (void)performTest:(XCTestRun *)run {
  [self xct_perform:run
               body:^{
               }];
}

- (void)xct_perform:(XCTestRun *)run body:(NS_NOESCAPE void (^)(void))body {
  self.testRun = run;
  XCTest *outer = exchangeRunningTest(self);
  @try {
    [run start];
    [self xct_runStep:body];
    for (XCTIssue *issue in [run.xct_failureScopes close])
      if (!run.hasBeenSkipped)
        [self xct_runStep:^{
          [self xct_recordIssue:issue];
        }];
    [run stop];
  } @finally {
    exchangeRunningTest(outer);
  }
}

- (void)xct_skipBecause:(XCTIssue *)reason {
  XCTestRun *run = [self.testRunClass testRunWithTest:self];
  [self xct_perform:run
               body:^{
                 [run xct_skip:reason];
               }];
}

- (void)xct_runStep:(NS_NOESCAPE void (^)(void))step {
  NSString *thrown = nil;
  @autoreleasepool {
    @try {
      step();
    } @catch (_XCTInterruption *interruption) {
    } @catch (NSException *exception) {
      thrown = [NSString
          stringWithFormat:@"\"%@\", \"%@\"", exception.name, exception.reason];
    } @catch (id object) {
      thrown = [object description] ?: @"an object";
    } @catch (...) {
      thrown = @"an exception of another language";
    }
  }
  if (!thrown)
    return;
  @try {
    [self xct_recordIssue:makeIssue(XCTIssueTypeUncaughtException,
                                    [@"failed: caught "
                                        stringByAppendingString:thrown],
                                    nil, 0)];
  } @catch (_XCTInterruption *interruption) {
  }
}

- (void)xct_recordIssue:(XCTIssue *)issue {
  [self.testRun recordIssue:issue];
}

- (void)xct_failWithDescription:(NSString *)description
                         inFile:(NSString *)filePath
                         atLine:(NSUInteger)line {
  [self xct_recordIssue:issueFromFailure(description, filePath, line, YES)];
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))handler {
  handler(nil);
}

- (BOOL)setUpWithError:(NSError **)error {
  return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
  return YES;
}

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))handler {
  handler(nil);
}

@end

/// Sends no message, so that other classes are not initialised.
static BOOL isTestClass(Class cls) {
  while ((cls = class_getSuperclass(cls)))
    if (cls == XCTestCase.class)
      return YES;
  return NO;
}

NSArray<NSString *> *findTestClassNames(void) {
  NSMutableArray<NSString *> *names = [NSMutableArray array];
  unsigned count;
  __unsafe_unretained Class *classes = objc_copyClassList(&count);
  for (unsigned i = 0; i < count; i++)
    if (isTestClass(classes[i]) && classes[i] != SenTestCase.class)
      [names addObject:@(class_getName(classes[i]))];
  free(classes);
  return [names sortedArrayUsingSelector:@selector(compare:)];
}

/// The tests of one class, whose +setUp and +tearDown are the suite's.
@interface XCTestCaseSuite : XCTestSuite
@property Class testCaseClass;
@end

@implementation XCTestCaseSuite {
  SEL _step;
}

- (void)setUp {
  _step = _cmd;
  [_testCaseClass setUp];
}

- (void)tearDown {
  _step = _cmd;
  [_testCaseClass tearDown];
}

- (NSString *)xct_culprit {
  return _step ? [NSString stringWithFormat:@"+[%@ %s]", _testCaseClass,
                                            sel_getName(_step)]
               : self.name;
}

@end

@implementation XCTestSuite {
  NSString *_suiteName;
  NSMutableArray<XCTest *> *_members;
}

+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *all = [self testSuiteWithName:@"All tests"];
  for (NSString *name in findTestClassNames()) {
    XCTestSuite *suite = [NSClassFromString(name) defaultTestSuite];
    if (suite.testCaseCount)
      [all addTest:suite];
  }
  return all;
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
  XCTestCaseSuite *suite =
      [XCTestCaseSuite testSuiteWithName:NSStringFromClass(testCaseClass)];
  suite.testCaseClass = testCaseClass;
  for (NSInvocation *invocation in [testCaseClass testInvocations])
    [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
  return (id)suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name {
  NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
  Class cls = NSClassFromString(parts.firstObject);
  XCTestSuite *suite = isTestClass(cls) ? [cls defaultTestSuite] : nil;
  if (parts.count > 1)
    [suite xct_keepTestsPassing:^(XCTestCase *test) {
      return [test.xct_identifier isEqual:name];
    }];
  return suite ?: [self testSuiteWithName:name];
}

+ (instancetype)testSuiteWithName:(NSString *)name {
  return [[self alloc] initWithName:name];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [self init]))
    _suiteName = [name copy];
  return self;
}

- (NSString *)name {
  return _suiteName ?: super.name;
}

- (NSArray<XCTest *> *)tests {
  return [_members copy] ?: @[];
}

- (void)addTest:(XCTest *)test {
  _members = _members ?: [NSMutableArray new];
  if (test)
    [_members addObject:test];
}

- (void)xct_keepTestsPassing:(NS_NOESCAPE BOOL (^)(XCTestCase *))isWanted {
  NSMutableArray<XCTest *> *kept = [NSMutableArray new];
  for (XCTest *test in self.tests) {
    if ([test isKindOfClass:XCTestSuite.class])
      [(XCTestSuite *)test xct_keepTestsPassing:isWanted];
    if ([test isKindOfClass:XCTestCase.class] ? isWanted((XCTestCase *)test)
                                              : test.testCaseCount > 0)
      [kept addObject:test];
  }
  _members = kept;
}

- (NSUInteger)testCaseCount {
  NSUInteger count = 0;
  for (XCTest *test in self.tests)
    count += test.testCaseCount;
  return count;
}

- (Class)testRunClass {
  return XCTestSuiteRun.class;
}

- (void)xct_skipBecause:(XCTIssue *)reason {
  self.xct_reasonToSkip = reason;
  [self runTest];
}

static void runTests(XCTestSuite *suite, XCTestSuiteRun *run,
                     XCTIssue *reasonToSkip) {
  for (XCTest *test in suite.tests)
    @autoreleasepool {
      if (reasonToSkip)
        [test xct_skipBecause:reasonToSkip];
      else
        [test runTest];
      if (test.testRun)
        [run addTestRun:test.testRun];
    }
}

- (void)performTest:(XCTestRun *)run {
  [self
      xct_perform:run
             body:^{
               if (self.xct_reasonToSkip)
                 return runTests(self, (XCTestSuiteRun *)run,
                                 self.xct_reasonToSkip);
               [self xct_runStep:^{
                 [self setUp];
               }];
               XCTIssue *reason = nil;
               if (run.totalFailureCount || run.hasBeenSkipped)
                 reason = makeIssue(
                     XCTIssueTypeSystem,
                     [NSString stringWithFormat:@"%@ %s", self.xct_culprit,
                                                run.hasBeenSkipped ? "skipped"
                                                                   : "failed"],
                     nil, 0);
               runTests(self, (XCTestSuiteRun *)run, reason);
               [self tearDown];
             }];
}

@end
