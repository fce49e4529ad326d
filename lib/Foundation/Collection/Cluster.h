// What the abstract classes of the collection clusters share.
#pragma once

#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSSet.h>
#import <objc/runtime.h>

/// Calls `next` for each object until it returns nil, then lets go of it.
FOUNDATION_EXTERN NSEnumerator *_NSEnumeratorWithBlock(id (^next)(void));

/// Steps through a collection's fast enumeration, and so detects mutation.
FOUNDATION_EXTERN NSEnumerator *
_NSEnumeratorOverCollection(id<NSFastEnumeration> collection);

/// Fast enumeration for a subclass, whose storage is unknown: one object at a
/// time, with a change of count taken as the sign of mutation.
NS_INLINE NSUInteger yieldObject(id object, NSUInteger count,
                                 NSFastEnumerationState *state,
                                 id __unsafe_unretained *buffer) {
  state->state++;
  state->extra[0] = count;
  state->mutationsPtr = &state->extra[0];
  state->itemsPtr = buffer;
  buffer[0] = object;
  return object ? 1 : 0;
}

NS_INLINE void requireObjectPerIndex(id collection, SEL method,
                                     NSArray *objects, NSIndexSet *indexes) {
  requireArgument(collection, method, indexes, "index set");
  if (objects.count != indexes.count)
    raiseInMethod(NSInvalidArgumentException, collection, method,
                  @"count of array (%lu) differs from count of index set (%lu)",
                  objects.count, indexes.count);
}

/// An array or a set, for many tests of membership. Programs often override
/// -isEqual: without -hash, and get away with it in short arrays; only long
/// ones need hashing to stay linear.
NS_INLINE id searchable(NSArray *array) {
  return array.count > 16 ? (id)[NSSet setWithArray:array] : (id)array;
}

/// Initialises an empty mutable collection. A subclass of `abstract` may set up
/// its storage in either -init or -initWithCapacity:.
NS_INLINE id initEmpty(id collection, Class abstract, NSUInteger capacity) {
  SEL sized = @selector(initWithCapacity:);
  if (class_getMethodImplementation(object_getClass(collection), sized) ==
      class_getMethodImplementation(abstract, sized))
    return [collection init];
  return [(NSMutableArray *)collection initWithCapacity:capacity];
}
