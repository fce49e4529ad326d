// What the assertion macros call.

#import "Running.h"
#import <XCTest/XCTest.h>

NSString *_XCTMessage(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return format.length ? text : nil;
}

static XCTestCase *requireRunningTest(const char *file, NSUInteger line) {
  XCTestCase *test = XCTestCase.xct_runningTest;
  if (!test)
    [NSException raise:NSInternalInconsistencyException
                format:@"%s:%lu: an assertion failed while no test was running",
                       file, line];
  return test;
}

void _XCTFail(const char *file, NSUInteger line, const char *claim,
              NSString *detail, NSString *message) {
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"%s%sfailed", claim ?: "", claim ? " " : ""];
  if (detail)
    [text appendFormat:@": %@", detail];
  if (message)
    [text appendFormat:@" - %@", message];
  [requireRunningTest(file, line) recordFailureWithDescription:text
                                                        inFile:@(file)
                                                        atLine:line
                                                      expected:YES];
}

void _XCTSkip(const char *file, NSUInteger line, NSString *message) {
  [requireRunningTest(file, line) xct_skipWithMessage:message
                                               inFile:file
                                               atLine:line];
  abort();
}

id _XCTCaught(id object) {
  if ([object isKindOfClass:_XCTInterruption.class])
    @throw object;
  return object;
}

NSString *_XCTDescribe(const volatile void *value, const char *type) {
  type += strspn(type, "r");
  switch (*type) {
#define DESCRIBE(code, Type, format)                                           \
  case code:                                                                   \
    return [NSString stringWithFormat:format, *(Type const volatile *)value]
    DESCRIBE('B', _Bool, @"%d");
    DESCRIBE('c', signed char, @"%d");
    DESCRIBE('C', unsigned char, @"%u");
    DESCRIBE('s', short, @"%d");
    DESCRIBE('S', unsigned short, @"%u");
    DESCRIBE('i', int, @"%d");
    DESCRIBE('I', unsigned, @"%u");
    DESCRIBE('q', long long, @"%lld");
    DESCRIBE('Q', unsigned long long, @"%llu");
    DESCRIBE('f', float, @"%.9g");
    DESCRIBE('d', double, @"%.17g");
    DESCRIBE('D', long double, @"%.21Lg");
    DESCRIBE('#', __unsafe_unretained Class, @"%@");
    DESCRIBE('@', __unsafe_unretained id, @"%@");
    DESCRIBE('*', void *, @"%p");
    DESCRIBE('^', void *, @"%p");
#undef DESCRIBE
  case ':':
    return NSStringFromSelector(*(const volatile SEL *)value) ?: @"(null)";
  default:
    return
        [NSValue valueWithBytes:(const void *)value objCType:type].description;
  }
}
