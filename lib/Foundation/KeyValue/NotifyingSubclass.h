// Automatic notification. While an instance of C is observed, its isa points at
// a subclass made at run time, NSKVONotifying_C. That overrides each observed
// key's setter to call -willChangeValueForKey:, C's setter and
// -didChangeValueForKey:, and overrides -class to hide itself.
#pragma once

#import <Foundation/NSString.h>

/// Moves the object into its subclass, if it is not there yet.
FOUNDATION_EXTERN void _NSEnterNotifyingSubclass(id object);

/// Moves it back, unless someone has put another subclass on top.
FOUNDATION_EXTERN void _NSLeaveNotifyingSubclass(id object);

/// Overrides the methods that change `key`, in the subclass the object is in.
FOUNDATION_EXTERN void _NSInterceptKey(id object, NSString *key);

/// The class whose methods the subclass overrides; without one, the object's
/// own.
FOUNDATION_EXTERN Class _NSUnobservedClass(id object);
