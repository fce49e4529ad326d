#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <objc/runtime.h>

static NSString *methodName(id receiver, SEL method) {
  return [NSString
      stringWithFormat:@"%c[%s %s]", object_isClass(receiver) ? '+' : '-',
                       object_getClassName(receiver), sel_getName(method)];
}

void raiseWithReason(NSExceptionName name, NSString *reason) {
  NSException *exception = [NSException exceptionWithName:name
                                                   reason:reason
                                                 userInfo:nil];
  [exception raise];
  @throw exception; // Reached only if a program has replaced -raise.
}

void raiseInMethod(NSExceptionName name, id receiver, SEL method,
                   NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *detail = [[[NSString alloc] initWithFormat:format
                                             arguments:arguments] autorelease];
  va_end(arguments);
  raiseWithReason(name, [NSString stringWithFormat:@"*** %@: %@",
                                                   methodName(receiver, method),
                                                   detail]);
}

void raiseAbstractMethod(id receiver, SEL method) {
  raiseInMethod(NSInvalidArgumentException, receiver, method,
                @"method only defined for abstract class");
}

void raiseUnrecognizedSelector(id receiver, SEL selector) {
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString
          stringWithFormat:@"%@: unrecognized selector sent to %s %p",
                           methodName(receiver, selector),
                           object_isClass(receiver) ? "class" : "instance",
                           receiver]);
}

static NSString *bounds(id receiver, NSUInteger count) {
  if (count)
    return [NSString stringWithFormat:@"[0 .. %lu]", count - 1];
  return [receiver isKindOfClass:[NSArray class]] ? @"for empty array"
                                                  : @"for empty receiver";
}

void raiseIndexBeyondCount(id receiver, SEL method, NSUInteger index,
                           NSUInteger count) {
  raiseInMethod(NSRangeException, receiver, method,
                @"index %lu beyond bounds %@", index, bounds(receiver, count));
}

void raiseRangeBeyondCount(id receiver, SEL method, NSRange range,
                           NSUInteger count) {
  raiseInMethod(NSRangeException, receiver, method,
                @"range {%lu, %lu} extends beyond bounds %@", range.location,
                range.length, bounds(receiver, count));
}
