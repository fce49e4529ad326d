#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSThread.h>
#import <objc/runtime.h>

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

static NSString *formatted(NSString *format, va_list arguments) {
  return format ? [[[NSString alloc] initWithFormat:format
                                          arguments:arguments] autorelease]
                : @"";
}

static void fail(NSString *place, NSString *file, NSInteger line,
                 NSString *reason) {
  NSLog(@"*** Assertion failure in %@, %@:%ld", place, file, line);
  [NSException raise:NSInternalInconsistencyException format:@"%@", reason];
}

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
  NSMutableDictionary *state = NSThread.currentThread.threadDictionary;
  if (!state[NSAssertionHandlerKey])
    state[NSAssertionHandlerKey] = [[NSAssertionHandler new] autorelease];
  return state[NSAssertionHandlerKey];
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)fileName
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted(format, arguments);
  va_end(arguments);
  fail([NSString stringWithFormat:@"%c[%s %s]",
                                  object_isClass(object) ? '+' : '-',
                                  class_getName([object class]),
                                  sel_getName(selector)],
       fileName, line, reason);
}

- (void)handleFailureInFunction:(NSString *)functionName
                           file:(NSString *)fileName
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted(format, arguments);
  va_end(arguments);
  fail(functionName, fileName, line, reason);
}

@end

void _NSAssertionFailedInMethod(id object, SEL selector, const char *file,
                                NSInteger line, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted(format, arguments);
  va_end(arguments);
  [NSAssertionHandler.currentHandler handleFailureInMethod:selector
                                                    object:object
                                                      file:@(file)
                                                lineNumber:line
                                               description:@"%@", reason];
}

void _NSAssertionFailedInFunction(const char *function, const char *file,
                                  NSInteger line, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted(format, arguments);
  va_end(arguments);
  [NSAssertionHandler.currentHandler handleFailureInFunction:@(function)
                                                        file:@(file)
                                                  lineNumber:line
                                                 description:@"%@", reason];
}
