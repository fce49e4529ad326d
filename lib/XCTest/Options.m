#import "Options.h"
#import "Log.h"
#import "Running.h"

static const char Usage[] =
    "usage: %s [-XCTest All|Class,Class/testName,...]\n"
    "  [-only-testing:Class[/testName]]... "
    "[-skip-testing:Class[/testName]]...\n"
    "  [-list-tests] [-junit FILE] [-in-process] [-test-timeouts-enabled "
    "YES|NO]\n"
    "  [-default-test-execution-time-allowance SECONDS]\n"
    "  [-maximum-test-execution-time-allowance SECONDS] [-- ARGUMENT...]\n";

void printError(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  fprintf(stderr, "error: %s\n", wellFormed(text).UTF8String);
}

static BOOL readSeconds(NSString *text, NSTimeInterval *seconds) {
  NSScanner *scanner = [NSScanner scannerWithString:text];
  return [scanner scanDouble:seconds] && scanner.isAtEnd && *seconds > 0;
}

/// Xcode writes `testName()` for what Swift would call.
static NSString *identifier(NSString *text) {
  return [text hasSuffix:@"()"] ? [text substringToIndex:text.length - 2]
                                : text;
}

@implementation _XCTOptions {
  /// Nil unless it was given.
  NSNumber *_timeoutsEnabled;
  NSTimeInterval _defaultAllowance, _maximumAllowance;
}

/// Gives NO for an option that it does not know, or a value that is wrong.
- (BOOL)take:(NSString *)option value:(NSString *)value {
  if ([option isEqual:@"-XCTest"]) {
    if (![value isEqual:@"All"])
      [_only addObjectsFromArray:[value componentsSeparatedByString:@","]];
  } else if ([option isEqual:@"-only-testing"]) {
    [_only addObject:identifier(value)];
  } else if ([option isEqual:@"-skip-testing"]) {
    [_skip addObject:identifier(value)];
  } else if ([option isEqual:@"-junit"]) {
    // A test may change the current folder.
    _junitPath = value.isAbsolutePath
                     ? value
                     : [NSFileManager.defaultManager.currentDirectoryPath
                           stringByAppendingPathComponent:value];
    return value.length > 0;
  } else if ([option isEqual:@"-test-timeouts-enabled"]) {
    _timeoutsEnabled = @{@"YES" : @YES, @"NO" : @NO}[value];
    return _timeoutsEnabled != nil;
  } else if ([option isEqual:@"-default-test-execution-time-allowance"]) {
    return readSeconds(value, &_defaultAllowance);
  } else if ([option isEqual:@"-maximum-test-execution-time-allowance"]) {
    return readSeconds(value, &_maximumAllowance);
  } else {
    return NO;
  }
  return YES;
}

- (BOOL)take:(NSString *)option rest:(NSEnumerator<NSString *> *)rest {
  if ([option isEqual:@"-list-tests"])
    return _listsTests = YES;
  if ([option isEqual:@"-in-process"])
    return _staysInProcess = YES;
  NSUInteger colon = [option rangeOfString:@":"].location;
  if (colon != NSNotFound)
    return [self take:[option substringToIndex:colon]
                value:[option substringFromIndex:colon + 1]];
  NSString *value = rest.nextObject;
  return value && [self take:option value:value];
}

+ (instancetype)optionsWithArguments:(NSArray<NSString *> *)arguments {
  _XCTOptions *options = [self new];
  options->_only = [NSMutableOrderedSet new];
  options->_skip = [NSMutableOrderedSet new];
  NSEnumerator<NSString *> *rest = arguments.objectEnumerator;
  NSString *program = rest.nextObject;
  for (NSString *option; (option = rest.nextObject) && ![option isEqual:@"--"];)
    if (![options take:option rest:rest]) {
      printError(@"'%@' is no option, or its value is missing or wrong",
                 option);
      fprintf(stderr, Usage, program.UTF8String);
      return nil;
    }
  return options;
}

- (NSTimeInterval)limitFor:(NSTimeInterval)allowance {
  if (_timeoutsEnabled ? !_timeoutsEnabled.boolValue
                       : !_defaultAllowance && !_maximumAllowance)
    return 0;
  NSTimeInterval limit = allowance ?: _defaultAllowance ?: DefaultTimeAllowance;
  return _maximumAllowance ? MIN(limit, _maximumAllowance) : limit;
}

@end
