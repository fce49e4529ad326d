// The exceptions that Foundation raises for misuse, in Apple's words.
#pragma once

#import <Foundation/NSException.h>
#import <Foundation/NSRange.h>

#define FOUNDATION_RAISER                                                      \
  FOUNDATION_EXTERN __attribute__((noreturn, cold, visibility("hidden")))

FOUNDATION_RAISER void raiseWithReason(NSExceptionName name, NSString *reason);

/// The reason starts with "*** -[Class selector]: ".
FOUNDATION_RAISER void raiseInMethod(NSExceptionName name, id receiver,
                                     SEL method, NSString *format, ...)
    NS_FORMAT_FUNCTION(4, 5);

/// For a primitive method that the subclass of a class cluster left out.
FOUNDATION_RAISER void raiseAbstractMethod(id receiver, SEL method);

FOUNDATION_RAISER void raiseUnrecognizedSelector(id receiver, SEL selector);
FOUNDATION_RAISER void raiseIndexBeyondCount(id receiver, SEL method,
                                             NSUInteger index,
                                             NSUInteger count);
FOUNDATION_RAISER void raiseRangeBeyondCount(id receiver, SEL method,
                                             NSRange range, NSUInteger count);

NS_INLINE void requireIndex(id receiver, SEL method, NSUInteger index,
                            NSUInteger count) {
  if (index >= count)
    raiseIndexBeyondCount(receiver, method, index, count);
}

/// An insertion may also go just past the last element.
NS_INLINE void requireInsertionIndex(id receiver, SEL method, NSUInteger index,
                                     NSUInteger count) {
  if (index > count)
    raiseIndexBeyondCount(receiver, method, index, count);
}

NS_INLINE void requireRange(id receiver, SEL method, NSRange range,
                            NSUInteger count) {
  if (range.location > count || range.length > count - range.location)
    raiseRangeBeyondCount(receiver, method, range, count);
}

NS_INLINE void requireArgument(__unsafe_unretained id receiver, SEL method,
                               __unsafe_unretained id argument,
                               const char *role) {
  if (!argument)
    raiseInMethod(NSInvalidArgumentException, receiver, method,
                  @"%s cannot be nil", role);
}
