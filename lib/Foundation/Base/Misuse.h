// Raises the exceptions that Apple's Foundation raises when it is misused. The
// reason starts with the message that failed, as in "*** -[Class selector]: ".
#pragma once

#import <Foundation/NSException.h>

namespace foundation {

[[noreturn]] void raiseInMethod(NSExceptionName name, id receiver, SEL selector,
                                NSString *format, ...) NS_FORMAT_FUNCTION(4, 5);

/// For a primitive method that a subclass of a class cluster left out.
[[noreturn]] void raiseAbstract(id receiver, SEL selector);

inline void requireArgument(id receiver, SEL selector, id argument) {
  if (!argument)
    raiseInMethod(NSInvalidArgumentException, receiver, selector,
                  @"nil argument");
}

inline void requireIndex(id receiver, SEL selector, NSUInteger index,
                         NSUInteger length) {
  if (index >= length)
    raiseInMethod(NSRangeException, receiver, selector,
                  @"index %lu out of bounds; length %lu", index, length);
}

inline void requireRange(id receiver, SEL selector, NSRange range,
                         NSUInteger length) {
  if (range.location > length || range.length > length - range.location)
    raiseInMethod(NSRangeException, receiver, selector,
                  @"range {%lu, %lu} out of bounds; length %lu", range.location,
                  range.length, length);
}

} // namespace foundation
