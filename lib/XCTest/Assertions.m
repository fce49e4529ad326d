// What the assertion macros call.

#import "Log.h"
#import "Running.h"

NSString *_XCTMessage(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return format.length ? text : nil;
}

void _XCTFail(const char *file, NSUInteger line, const char *claim,
              NSString *detail, NSString *message) {
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"%s%sfailed", claim ?: "", claim ? " " : ""];
  if (detail)
    [text appendFormat:@": %@", detail];
  if (message)
    [text appendFormat:@" - %@", message];
  [requireRunningTest(
      [NSString stringWithFormat:@"%s:%lu: %@", file, line, text])
      xct_failWithDescription:text
                       inFile:@(file)
                       atLine:line];
}

void _XCTSkip(const char *file, NSUInteger line, NSString *message) {
  [requireRunningTest(@"XCTSkip").testRun
      xct_skip:makeIssue(XCTIssueTypeSystem, message ?: @"", @(file), line)];
  @throw [_XCTInterruption new];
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

@interface _XCTActivity : NSObject <XCTActivity>
@property(copy) NSString *name;
@end

@implementation _XCTActivity

- (void)addAttachment:(XCTAttachment *)attachment {
  [attachment xct_attachTo:requireRunningTest(_name)];
}

@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name
                   block:(NS_NOESCAPE void (^)(id<XCTActivity>))block {
  _XCTActivity *activity = [_XCTActivity new];
  activity.name = name;
  printLine(@"    t = %8.2fs %@",
            requireRunningTest(name).testRun.totalDuration, name);
  block(activity);
}

@end
