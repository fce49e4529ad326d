#import "Base/Misuse.h"

#import <objc/runtime.h>

namespace foundation {

void raiseInMethod(NSExceptionName name, id receiver, SEL selector,
                   NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *detail = [[NSString alloc] initWithFormat:format
                                            arguments:arguments];
  va_end(arguments);
  Class cls = object_getClass(receiver);
  NSString *reason = [NSString
      stringWithFormat:@"*** %c[%s %s]: %@", class_isMetaClass(cls) ? '+' : '-',
                       class_getName(cls), sel_getName(selector), detail];
  @throw [NSException exceptionWithName:name reason:reason userInfo:nil];
}

void raiseAbstract(id receiver, SEL selector) {
  raiseInMethod(NSInvalidArgumentException, receiver, selector,
                @"method only defined for abstract class");
}

} // namespace foundation
