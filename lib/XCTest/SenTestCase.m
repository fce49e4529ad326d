#import "Support/NamedConstant.h"
#import <SenTestingKit/SenTestingKit.h>

NAMED_CONSTANT(SenTestFailureException);
NAMED_CONSTANT(SenTestFilenameKey);
NAMED_CONSTANT(SenTestLineNumberKey);

static NSString *formatted(NSString *format, va_list arguments) {
  return [[NSString alloc] initWithFormat:format ?: @"" arguments:arguments];
}

NSString *STComposeString(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = formatted(format, arguments);
  va_end(arguments);
  return text;
}

BOOL _STAreEqual(const void *first, const char *firstType, const void *second,
                 const char *secondType) {
  const char *integers = "BcCsSiIqQ";
  if (strchr(integers, *firstType) && strchr(integers, *secondType))
    return [_XCTDescribe(first, firstType)
        isEqual:_XCTDescribe(second, secondType)];
  return [[NSValue value:first withObjCType:firstType]
      isEqual:[NSValue value:second withObjCType:secondType]];
}

@implementation NSException (SenTestFailure)

+ (NSException *)failureInFile:(NSString *)file
                        atLine:(int)line
               withDescription:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted(format, arguments);
  va_end(arguments);
  return [self exceptionWithName:SenTestFailureException
                          reason:reason
                        userInfo:@{
                          SenTestFilenameKey : file,
                          SenTestLineNumberKey : @(line)
                        }];
}

@end

@implementation SenTestCase

- (void)failWithException:(NSException *)exception {
  NSDictionary *place = exception.userInfo;
  [self recordFailureWithDescription:exception.reason ?: exception.name
                              inFile:place[SenTestFilenameKey] ?: @"<unknown>"
                              atLine:[place[SenTestLineNumberKey]
                                         unsignedIntValue]
                            expected:YES];
}

- (void)raiseAfterFailure {
  self.continueAfterFailure = NO;
}

@end
