// Each entry is a line of JSON: an array that starts with the entry's kind.

#import "Journal.h"
#import "Running.h"

@implementation _XCTFailureRecord
@end

@implementation _XCTResult

- (BOOL)isTest {
  return _methodName != nil;
}

- (NSString *)identifier {
  return [NSString stringWithFormat:@"%@/%@", _className, _methodName];
}

@end

@implementation _XCTJournal {
  /// What has been read so far.
  NSMutableArray<_XCTResult *> *_results;
  _XCTResult *_innermost;
  off_t _offset;
}

- (instancetype)initWithDescriptor:(int)descriptor {
  if ((self = [super init])) {
    _descriptor = descriptor;
    _results = [NSMutableArray new];
  }
  return self;
}

// The newline comes first, so that an entry cut short spoils no other.
- (void)write:(NSArray *)entry {
  NSMutableData *line = [NSMutableData dataWithBytes:"\n" length:1];
  [line appendData:[NSJSONSerialization dataWithJSONObject:entry
                                                   options:0
                                                     error:NULL]];
  if (write(_descriptor, line.bytes, line.length) != (ssize_t)line.length) {
    perror("error: cannot record the results of the tests");
    _exit(2);
  }
}

- (void)begin:(XCTest *)test {
  NSArray *entry = @[ @"begin", @(uptime()), wellFormed(test.name) ];
  if ([test isKindOfClass:XCTestCase.class])
    entry = [entry arrayByAddingObjectsFromArray:@[
      NSStringFromClass(test.class), ((XCTestCase *)test).xct_methodName
    ]];
  [self write:entry];
}

- (void)addIssue:(XCTIssue *)issue {
  [self write:@[
    @"issue", wellFormed(issue.xct_place), wellFormed(issue.compactDescription),
    @(issue.xct_isUnexpected)
  ]];
}

- (void)addSkip:(NSString *)message {
  [self write:@[ @"skip", wellFormed(message) ]];
}

- (void)addLimit:(NSTimeInterval)limit deadline:(NSTimeInterval)deadline {
  [self write:@[ @"limit", @(limit), @(deadline) ]];
}

- (void)addDeathInSetUp {
  [self write:@[ @"died in set-up" ]];
}

- (void)end {
  [self write:@[ @"end", @(uptime()) ]];
}

- (void)apply:(NSArray *)entry {
  NSString *kind = entry.firstObject;
  if ([kind isEqual:@"begin"]) {
    _XCTResult *result = [_XCTResult new];
    result.startTime = [entry[1] doubleValue];
    result.name = entry[2];
    if (entry.count > 3) {
      result.className = entry[3];
      result.methodName = entry[4];
    }
    result.failures = [NSMutableArray new];
    result.parent = _innermost;
    _innermost.hasChildren = YES;
    [_results addObject:_innermost = result];
  } else if ([kind isEqual:@"issue"]) {
    _XCTFailureRecord *failure = [_XCTFailureRecord new];
    failure.place = entry[1];
    failure.text = entry[2];
    failure.isUnexpected = [entry[3] boolValue];
    [(_innermost ?: _results.lastObject).failures addObject:failure];
  } else if ([kind isEqual:@"skip"]) {
    _innermost.skipMessage = entry[1];
  } else if ([kind isEqual:@"limit"]) {
    _innermost.limit = [entry[1] doubleValue];
    _innermost.deadline = [entry[2] doubleValue];
  } else if ([kind isEqual:@"died in set-up"]) {
    _innermost.diedInSetUp = YES;
  } else if ([kind isEqual:@"end"]) {
    _innermost.duration = [entry[1] doubleValue] - _innermost.startTime;
    _innermost.hasEnded = YES;
    _innermost = _innermost.parent;
  }
}

- (NSArray<_XCTResult *> *)read {
  NSMutableData *text = [NSMutableData data];
  char buffer[1 << 14];
  for (ssize_t count;
       (count = pread(_descriptor, buffer, sizeof buffer, _offset)) > 0;
       _offset += count)
    [text appendBytes:buffer length:count];
  [text appendBytes:"" length:1];
  char *rest = text.mutableBytes;
  for (char *line; (line = strsep(&rest, "\n"));)
    @autoreleasepool {
      NSData *json = [NSData dataWithBytes:line length:strlen(line)];
      [self apply:[NSJSONSerialization JSONObjectWithData:json
                                                  options:0
                                                    error:NULL]];
    }
  return [_results copy];
}

@end

static BOOL isInside(_XCTResult *result, NSString *suite) {
  while (result && ![result.name isEqual:suite])
    result = result.parent;
  return result != nil;
}

Totals totalsOf(NSArray<_XCTResult *> *results, NSString *suite) {
  Totals totals = {0};
  for (_XCTResult *result in results) {
    if (suite && !isInside(result, suite))
      continue;
    totals.failures += result.failures.count;
    for (_XCTFailureRecord *failure in result.failures)
      totals.unexpected += failure.isUnexpected;
    if (result.isTest) {
      totals.tests++;
      totals.skipped += result.skipMessage != nil;
      totals.seconds += result.duration;
    }
  }
  return totals;
}
