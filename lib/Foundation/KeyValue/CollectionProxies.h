#pragma once

#import <Foundation/NSString.h>

/// An array or set that reads through accessors such as -countOf<Key>; nil if
/// the object has none for the key.
FOUNDATION_EXTERN id _NSCollectionFromAccessors(id object, NSString *key);
