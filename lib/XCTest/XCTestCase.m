#import "Running.h"
#import <objc/runtime.h>

@implementation XCTestCase {
  /// The one that runs the test, while it does.
  NSThread *_thread;
  /// The mode that its run loop was in when the test began.
  NSString *_outerMode;
  BOOL _mustStop;
  NSMutableArray *_teardownBlocks;
}

+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableSet<NSString *> *names = [NSMutableSet set];
  for (Class cls = self; cls != XCTestCase.class;
       cls = class_getSuperclass(cls)) {
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
      NSString *name = NSStringFromSelector(method_getName(methods[i]));
      const char *types = method_getTypeEncoding(methods[i]);
      if ([name hasPrefix:@"test"] && ![name hasSuffix:@":"] && types &&
          *types == 'v')
        [names addObject:name];
    }
    free(methods);
  }
  NSMutableArray *invocations = [NSMutableArray array];
  for (NSString *name in [names.allObjects
           sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)])
    [invocations addObject:invocationOf(self, NSSelectorFromString(name))];
  return invocations;
}

static NSInvocation *invocationOf(Class cls, SEL selector) {
  NSMethodSignature *signature =
      [cls instanceMethodSignatureForSelector:selector]
          ?: [NSMethodSignature signatureWithObjCTypes:"v@:"];
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = selector;
  return invocation;
}

/// Private on Apple's systems too, where Specta wraps it.
+ (NSArray<Class> *)allSubclasses {
  NSMutableArray<Class> *classes = [NSMutableArray array];
  for (NSString *name in findTestClassNames()) {
    Class cls = NSClassFromString(name);
    if (cls != self && [cls isSubclassOfClass:self])
      [classes addObject:cls];
  }
  return classes;
}

+ (XCTestSuite *)defaultTestSuite {
  return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
  return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
  return [self instancesRespondToSelector:selector]
             ? [[self alloc] initWithSelector:selector]
             : nil;
}

- (instancetype)init {
  return [self initWithInvocation:nil];
}

- (instancetype)initWithSelector:(SEL)selector {
  return [self initWithInvocation:invocationOf(self.class, selector)];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [super init])) {
    _invocation = invocation;
    _continueAfterFailure = YES;
    _xct_expectations = [NSMutableOrderedSet new];
  }
  return self;
}

- (NSString *)xct_methodName {
  SEL selector = self.invocation.selector;
  return selector ? NSStringFromSelector(selector) : @"(no test)";
}

- (NSString *)xct_identifier {
  return [NSString stringWithFormat:@"%@/%@", self.class, self.xct_methodName];
}

- (NSString *)name {
  return
      [NSString stringWithFormat:@"-[%@ %@]", self.class, self.xct_methodName];
}

- (NSUInteger)testCaseCount {
  return 1;
}

- (Class)testRunClass {
  return XCTestCaseRun.class;
}

- (NSTimeInterval)executionTimeAllowance {
  return _xct_ownAllowance ?: DefaultTimeAllowance;
}

- (void)setExecutionTimeAllowance:(NSTimeInterval)seconds {
  _xct_ownAllowance = 60 * MAX(__builtin_ceil(seconds / 60), 1);
  SEL method = @selector(xct_testCaseDidChangeAllowance:);
  tellObservers(method, ^(id<_XCTestObservation> each) {
    [each xct_testCaseDidChangeAllowance:self];
  });
}

+ (void)setUp {
}

+ (void)tearDown {
}

- (void)addAttachment:(XCTAttachment *)attachment {
  [attachment xct_attachTo:self];
}

- (void)addTeardownBlock:(void (^)(void))block {
  @synchronized(_xct_expectations) {
    _teardownBlocks = _teardownBlocks ?: [NSMutableArray array];
    [_teardownBlocks addObject:[block copy]];
  }
}

- (void)addAsyncTeardownBlock:(void (^)(void (^)(NSError *)))block {
  __weak XCTestCase *test = self;
  [self addTeardownBlock:^{
    awaitStep(test, block);
  }];
}

static void (^takeTeardownBlock(XCTestCase *test))(void) {
  @synchronized(test->_xct_expectations) {
    void (^block)(void) = test->_teardownBlocks.lastObject;
    if (block)
      [test->_teardownBlocks removeLastObject];
    return block;
  }
}

static void recordError(XCTestCase *test, NSError *error) {
  XCTMutableIssue *issue = makeIssue(
      XCTIssueTypeThrownError,
      [NSString stringWithFormat:@"failed: caught error: \"%@\"", error], nil,
      0);
  issue.associatedError = error;
  [test recordIssue:issue];
}

/// Tells whether the step ended without an error.
static BOOL awaitStep(XCTestCase *test, void (^step)(void (^)(NSError *))) {
  XCTestExpectation *done = [XCTestExpectation new];
  __block NSError *failure;
  step(^(NSError *error) {
    failure = error;
    [done fulfill];
  });
  [XCTWaiter waitForExpectations:@[ done ]];
  if (failure)
    recordError(test, failure);
  return !failure;
}

- (void)performTest:(XCTestRun *)run {
  [self xct_perform:run
               body:^{
                 [self invokeTest];
               }];
}

- (void)xct_runStep:(NS_NOESCAPE void (^)(void))step {
  NSThread *outer;
  @synchronized(_xct_expectations) {
    outer = _thread;
    _thread = NSThread.currentThread;
    _outerMode = NSRunLoop.currentRunLoop.currentMode;
    _mustStop = NO;
  }
  [super xct_runStep:step];
  @synchronized(_xct_expectations) {
    _thread = outer;
  }
}

static void setUpAndTest(XCTestCase *test) {
  if (!awaitStep(test, ^(void (^handler)(NSError *)) {
        [test setUpWithCompletionHandler:handler];
      }))
    return;
  NSError *error;
  if (![test setUpWithError:&error])
    return recordError(test, error);
  [test setUp];
  NSInvocation *invocation = test.invocation;
  @try {
    [invocation invokeWithTarget:test];
  } @finally {
    // It would own the test, if it retains its arguments.
    invocation.target = nil;
  }
  [test xct_failUnwaitedExpectations];
}

- (void)invokeTest {
  [self xct_runStep:^{
    setUpAndTest(self);
  }];
  for (void (^block)(void); (block = takeTeardownBlock(self));)
    [self xct_runStep:block];
  [self xct_runStep:^{
    [self tearDown];
  }];
  [self xct_runStep:^{
    NSError *error;
    if (![self tearDownWithError:&error])
      recordError(self, error);
  }];
  [self xct_runStep:^{
    awaitStep(self, ^(void (^handler)(NSError *)) {
      [self tearDownWithCompletionHandler:handler];
    });
  }];
  @synchronized(_xct_expectations) {
    [_xct_expectations removeAllObjects];
  }
}

// Only a step can catch the interruption. So it is not thrown on another
// thread, nor from a run loop's callout, which may be under libdispatch; then
// the test ends when its wait does.
- (void)xct_stopIfFailed {
  @synchronized(_xct_expectations) {
    if (!_mustStop || _thread != NSThread.currentThread ||
        NSRunLoop.currentRunLoop.currentMode != _outerMode)
      return;
    _mustStop = NO;
  }
  @throw [_XCTInterruption new];
}

/// A subclass may override either recording method. So the one that gets a
/// failure first relays it to the other, which counts it.
static __thread __unsafe_unretained XCTIssue *relayedIssue;

static void relay(XCTIssue *issue, NS_NOESCAPE void (^send)(void)) {
  relayedIssue = issue;
  @try {
    send();
  } @finally {
    relayedIssue = nil;
  }
}

static void count(XCTestCase *test, XCTIssue *issue) {
  relayedIssue = nil;
  XCTestRun *run = test.testRun;
  // Work that a test left running may fail after it, and must not go unseen.
  if (!run || run.stopDate)
    run = requireRunningTest(issue.description).testRun;
  [run recordIssue:issue];
  if (test.continueAfterFailure)
    return;
  @synchronized(test->_xct_expectations) {
    test->_mustStop = YES;
  }
  [test xct_stopIfFailed];
}

- (void)recordIssue:(XCTIssue *)issue {
  if (relayedIssue)
    return count(self, issue);
  relay(issue, ^{
    [self recordFailureWithDescription:issue.compactDescription
                                inFile:issue.xct_filePath ?: @"<unknown>"
                                atLine:issue.xct_line
                              expected:!issue.xct_isUnexpected];
  });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  NS_VALID_UNTIL_END_OF_SCOPE XCTIssue *issue =
      issueFromFailure(description, filePath, lineNumber, expected);
  XCTIssue *original = relayedIssue;
  if (!original)
    return relay(issue, ^{
      [self recordIssue:issue];
    });
  // The original says more, unless an override has changed something.
  BOOL isUnchanged = [issue.description isEqual:original.description] &&
                     issue.xct_isUnexpected == original.xct_isUnexpected;
  count(self, isUnchanged ? original : issue);
}

- (void)xct_recordIssue:(XCTIssue *)issue {
  [self recordIssue:issue];
}

- (void)xct_failWithDescription:(NSString *)description
                         inFile:(NSString *)filePath
                         atLine:(NSUInteger)line {
  [self recordFailureWithDescription:description
                              inFile:filePath
                              atLine:line
                            expected:YES];
}

/// Private on Apple's systems too, where Specta reports exceptions by it.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description
                                      exception:(NSException *)exception {
  [self
      recordIssue:issueFromFailure(description ?: exception.name, nil, 0, NO)];
}

@end
