// Finds the methods and variables behind a key, and moves values through them.
#pragma once

#import <Foundation/NSString.h>
#import <objc/runtime.h>

/// The selector that `pattern` gives when "<Key>" or "<key>" stands for the
/// key, as in "set<Key>:". Null unless instances of `cls` respond to it.
FOUNDATION_EXTERN SEL _NSKeyMethod(Class cls, const char *pattern,
                                   NSString *key);

/// These search in Apple's order, and give null if they find nothing.
FOUNDATION_EXTERN SEL _NSKeyGetter(Class cls, NSString *key);
FOUNDATION_EXTERN SEL _NSKeySetter(Class cls, NSString *key);
FOUNDATION_EXTERN Ivar _NSKeyVariable(id object, NSString *key);

/// Scalars travel as NSNumber, and other values that are no objects as NSValue.
FOUNDATION_EXTERN id _NSCallGetter(id object, SEL getter);
FOUNDATION_EXTERN id _NSReadVariable(id object, Ivar variable);

/// These return NO, having done nothing, if a scalar would have to be nil.
/// The setter is looked up in `cls`, which may be a superclass of the object's.
FOUNDATION_EXTERN BOOL _NSCallSetter(id object, Class cls, SEL setter,
                                     id value);
FOUNDATION_EXTERN BOOL _NSWriteVariable(id object, Ivar variable, id value);

/// The first key of a path. `*rest` gets what follows its dot, or nil.
NS_INLINE NSString *firstKey(NSString *keyPath, NSString **rest) {
  NSUInteger length = keyPath.length, dot = 0;
  while (dot < length && [keyPath characterAtIndex:dot] != '.')
    dot++;
  *rest = dot < length ? [keyPath substringFromIndex:dot + 1] : nil;
  return dot < length ? [keyPath substringToIndex:dot] : keyPath;
}
