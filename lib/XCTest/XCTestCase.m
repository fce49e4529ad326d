#import "Running.h"
#import <XCTest/XCTest.h>

@implementation _XCTInterruption
@end

static XCTestCase *running;

@implementation XCTestCase {
  SEL _selector;
  NSThread *_thread;
  NSMutableArray *_teardownBlocks;
}

+ (XCTestCase *)xct_runningTest {
  @synchronized(XCTestCase.class) {
    return running;
  }
}

+ (void)setXct_runningTest:(XCTestCase *)test {
  @synchronized(XCTestCase.class) {
    running = test;
  }
}

- (instancetype)init {
  if ((self = [super init]))
    _continueAfterFailure = YES;
  return self;
}

- (instancetype)initWithSelector:(SEL)selector {
  if ((self = [self init]))
    _selector = selector;
  return self;
}

- (NSString *)name {
  return _xct_name
             ?: [NSString stringWithFormat:@"-[%@ %s]", self.class,
                                           _selector ? sel_getName(_selector)
                                                     : "(no test)"];
}

+ (void)setUp {
}

+ (void)tearDown {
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

- (void)addTeardownBlock:(void (^)(void))block {
  @synchronized(self) {
    _teardownBlocks = _teardownBlocks ?: [NSMutableArray array];
    [_teardownBlocks addObject:block];
  }
}

- (void)xct_runStep:(void (^)(void))step {
  NSString *thrown = nil;
  NSThread *outer = _thread;
  _thread = NSThread.currentThread;
  @try {
    step();
  } @catch (_XCTInterruption *interruption) {
  } @catch (NSException *exception) {
    thrown = [NSString
        stringWithFormat:@"\"%@\", \"%@\"", exception.name, exception.reason];
  } @catch (id object) {
    thrown = [object description];
  } @catch (...) {
    thrown = @"an exception of another language";
  }
  _thread = nil;
  if (thrown)
    [self recordIssue:
              [[XCTIssue alloc]
                        initWithType:XCTIssueTypeUncaughtException
                  compactDescription:[@"failed: caught "
                                         stringByAppendingString:thrown]]];
  _thread = outer;
}

static void recordError(XCTestCase *test, NSError *error) {
  [test
      recordIssue:[[XCTIssue alloc]
                            initWithType:XCTIssueTypeThrownError
                      compactDescription:
                          [NSString
                              stringWithFormat:@"failed: caught error: \"%@\"",
                                               error]]];
}

- (void)invokeTest {
  [self xct_runStep:^{
    NSError *error;
    if (![self setUpWithError:&error])
      return recordError(self, error);
    [self setUp];
    ((void (*)(id, SEL))objc_msgSend)(self, self->_selector);
  }];
  for (void (^block)(void); (block = _teardownBlocks.lastObject);) {
    [_teardownBlocks removeLastObject];
    [self xct_runStep:block];
  }
  [self xct_runStep:^{
    [self tearDown];
  }];
  [self xct_runStep:^{
    NSError *error;
    if (![self tearDownWithError:&error])
      recordError(self, error);
  }];
}

static void countFailure(XCTestCase *test, NSString *description,
                         NSString *filePath, NSUInteger line, BOOL expected) {
  @synchronized(test) {
    test->_xct_failureCount++;
    test->_xct_unexpectedCount += !expected;
  }
  XCTPrintLine(@"%@:%lu: error: %@ : %@", filePath ?: @"<unknown>", line,
               test.name, description);
  // Only inside a step, and on its thread, is there anything to catch this.
  if (!test.continueAfterFailure && test->_thread == NSThread.currentThread)
    @throw [_XCTInterruption new];
}

/// A suite may override either recording method. So the one that gets a failure
/// first relays it to the other, which counts it.
static __thread BOOL isRelaying;

static void relay(void (^send)(void)) {
  isRelaying = YES;
  @try {
    send();
  } @finally {
    isRelaying = NO;
  }
}

- (void)recordIssue:(XCTIssue *)issue {
  XCTSourceCodeLocation *place = issue.sourceCodeContext.location;
  NSUInteger line = (NSUInteger)place.lineNumber;
  BOOL expected = issue.type == XCTIssueTypeAssertionFailure;
  if (isRelaying)
    return countFailure(self, issue.compactDescription, place.filePath, line,
                        expected);
  relay(^{
    [self recordFailureWithDescription:issue.compactDescription
                                inFile:place.filePath ?: @"<unknown>"
                                atLine:line
                              expected:expected];
  });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  if (isRelaying)
    return countFailure(self, description, filePath, lineNumber, expected);
  XCTSourceCodeLocation *place =
      [[XCTSourceCodeLocation alloc] initWithFilePath:filePath
                                           lineNumber:(NSInteger)lineNumber];
  XCTIssue *issue = [[XCTIssue alloc]
             initWithType:expected ? XCTIssueTypeAssertionFailure
                                   : XCTIssueTypeUncaughtException
       compactDescription:description
      detailedDescription:nil
        sourceCodeContext:[[XCTSourceCodeContext alloc] initWithLocation:place]
          associatedError:nil
              attachments:@[]];
  relay(^{
    [self recordIssue:issue];
  });
}

- (void)xct_skipWithMessage:(NSString *)message
                     inFile:(const char *)file
                     atLine:(NSUInteger)line {
  _xct_wasSkipped = YES;
  XCTPrintLine(@"%s:%lu: %@ : Test skipped%s%@", file, line, self.name,
               message ? " - " : "", message ?: @"");
  @throw [_XCTInterruption new];
}

@end
