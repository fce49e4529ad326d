#import "Running.h"

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions {
  XCTExpectedFailureOptions *options = [self new];
  options.strict = NO;
  return options;
}

- (instancetype)init {
  if ((self = [super init])) {
    _enabled = _strict = YES;
    _issueMatcher = ^(XCTIssue *issue __unused) {
      return YES;
    };
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  XCTExpectedFailureOptions *copy = [XCTExpectedFailureOptions new];
  copy.enabled = self.isEnabled;
  copy.strict = self.isStrict;
  copy.issueMatcher = self.issueMatcher;
  return copy;
}

@end

@interface XCTExpectedFailure ()
@property(copy) NSString *failureReason;
@property XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

/// One call of XCTExpectFailure or its kin.
@interface _XCTFailureScope : NSObject
@property(copy) NSString *reason;
@property(copy) XCTExpectedFailureOptions *options;
/// Nil stands for all.
@property NSThread *thread;
@property BOOL hasMatched;
@end

@implementation _XCTFailureScope

/// Nil if all is well.
- (XCTIssue *)issueAtEnd {
  if (self.hasMatched || !self.options.isStrict || !self.options.isEnabled)
    return nil;
  NSString *text =
      [NSString stringWithFormat:@"Expected failure '%@' but none recorded",
                                 self.reason ?: @""];
  return makeIssue(XCTIssueTypeUnmatchedExpectedFailure, text, nil, 0);
}

@end

@implementation _XCTFailureScopes {
  /// The innermost is last.
  NSMutableArray<_XCTFailureScope *> *_scopes;
}

- (_XCTFailureScope *)openWithReason:(NSString *)reason
                             options:(XCTExpectedFailureOptions *)options
                              thread:(NSThread *)thread {
  _XCTFailureScope *scope = [_XCTFailureScope new];
  scope.reason = reason;
  scope.options = options ?: [XCTExpectedFailureOptions new];
  scope.thread = thread;
  @synchronized(self) {
    _scopes = _scopes ?: [NSMutableArray new];
    [_scopes addObject:scope];
  }
  return scope;
}

- (void)remove:(_XCTFailureScope *)scope {
  @synchronized(self) {
    [_scopes removeObjectIdenticalTo:scope];
  }
}

- (XCTExpectedFailure *)match:(XCTIssue *)issue {
  NSArray<_XCTFailureScope *> *scopes;
  @synchronized(self) {
    scopes = [_scopes copy];
  }
  for (_XCTFailureScope *scope in scopes.reverseObjectEnumerator) {
    XCTExpectedFailureOptions *options = scope.options;
    if (!options.isEnabled ||
        (scope.thread && scope.thread != NSThread.currentThread) ||
        (options.issueMatcher && !options.issueMatcher(issue)))
      continue;
    scope.hasMatched = YES;
    XCTExpectedFailure *failure = [XCTExpectedFailure new];
    failure.failureReason = scope.reason;
    failure.issue = issue;
    return failure;
  }
  return nil;
}

- (NSArray<XCTIssue *> *)close {
  NSMutableArray *issues = [NSMutableArray array];
  @synchronized(self) {
    for (_XCTFailureScope *scope in _scopes)
      if (scope.issueAtEnd)
        [issues addObject:scope.issueAtEnd];
    _scopes = nil;
  }
  return issues;
}

@end

void XCTExpectFailure(NSString *reason) {
  XCTExpectFailureWithOptions(reason, [XCTExpectedFailureOptions new]);
}

void XCTExpectFailureWithOptions(NSString *reason,
                                 XCTExpectedFailureOptions *options) {
  XCTest *test = requireRunningTest(@"XCTExpectFailure");
  [test.testRun.xct_failureScopes openWithReason:reason
                                         options:options
                                          thread:nil];
}

void XCTExpectFailureInBlock(NSString *reason,
                             NS_NOESCAPE void (^block)(void)) {
  XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new],
                                     block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason,
                                        XCTExpectedFailureOptions *options,
                                        NS_NOESCAPE void (^block)(void)) {
  XCTest *test = requireRunningTest(@"XCTExpectFailureInBlock");
  _XCTFailureScopes *scopes = test.testRun.xct_failureScopes;
  _XCTFailureScope *scope = [scopes openWithReason:reason
                                           options:options
                                            thread:NSThread.currentThread];
  @try {
    block();
  } @finally {
    [scopes remove:scope];
  }
  if (scope.issueAtEnd)
    [test xct_recordIssue:scope.issueAtEnd];
}
