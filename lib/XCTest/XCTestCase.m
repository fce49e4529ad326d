#import "Running.h"
#import <XCTest/XCTest.h>

/// Ends a test early. It is no NSException, so that assertions let it pass.
@interface _XCTInterruption : NSObject
@end

@implementation _XCTInterruption
@end

static XCTestCase *running;

@implementation XCTestCase {
  SEL _selector;
  NSThread *_thread;
  NSMutableArray *_teardownBlocks;
}

+ (XCTestCase *)runningTest {
  @synchronized(XCTestCase.class) {
    return running;
  }
}

+ (void)setRunningTest:(XCTestCase *)test {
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
  return [NSString
      stringWithFormat:@"-[%@ %s]", self.class,
                       _selector ? sel_getName(_selector) : "(no test)"];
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

/// Runs one step of a test, and records whatever it throws.
static void runStep(XCTestCase *test, void (^step)(void)) {
  NSString *thrown = nil;
  test->_thread = NSThread.currentThread;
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
  test->_thread = nil;
  if (thrown)
    [test recordIssue:
              [[XCTIssue alloc]
                        initWithType:XCTIssueTypeUncaughtException
                  compactDescription:[@"failed: caught "
                                         stringByAppendingString:thrown]]];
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
  runStep(self, ^{
    NSError *error;
    if (![self setUpWithError:&error])
      return recordError(self, error);
    [self setUp];
    ((void (*)(id, SEL))objc_msgSend)(self, self->_selector);
  });
  for (void (^block)(void); (block = _teardownBlocks.lastObject);) {
    [_teardownBlocks removeLastObject];
    runStep(self, block);
  }
  runStep(self, ^{
    [self tearDown];
  });
  runStep(self, ^{
    NSError *error;
    if (![self tearDownWithError:&error])
      recordError(self, error);
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  XCTSourceCodeLocation *place = issue.sourceCodeContext.location;
  @synchronized(self) {
    _failureCount++;
    _unexpectedCount += issue.type != XCTIssueTypeAssertionFailure;
  }
  XCTPrintLine(@"%@:%ld: error: %@ : %@", place.filePath ?: @"<unknown>",
               place.lineNumber, self.name, issue.compactDescription);
  // Only inside a step, and on its thread, is there anything to catch this.
  if (!self.continueAfterFailure && _thread == NSThread.currentThread)
    @throw [_XCTInterruption new];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  XCTSourceCodeLocation *place =
      [[XCTSourceCodeLocation alloc] initWithFilePath:filePath
                                           lineNumber:(NSInteger)lineNumber];
  [self recordIssue:[[XCTIssue alloc]
                               initWithType:expected
                                                ? XCTIssueTypeAssertionFailure
                                                : XCTIssueTypeUncaughtException
                         compactDescription:description
                        detailedDescription:nil
                          sourceCodeContext:[[XCTSourceCodeContext alloc]
                                                initWithLocation:place]
                            associatedError:nil
                                attachments:@[]]];
}

- (void)skipWithMessage:(NSString *)message
                 inFile:(const char *)file
                 atLine:(NSUInteger)line {
  _wasSkipped = YES;
  XCTPrintLine(@"%s:%lu: %@ : Test skipped%s%@", file, line, self.name,
               message ? " - " : "", message ?: @"");
  @throw [_XCTInterruption new];
}

@end
