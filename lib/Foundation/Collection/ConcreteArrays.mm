// The classes behind NSArray and NSMutableArray.

#import "Collection/ObjectList.h"
#import "Collection/StaticInstances.h"
#import "Support/Immortal.h"
#import <Foundation/NSIndexSet.h>
#include <cstring>

using namespace foundation;

static void copyRange(id array, SEL method, const id *objects, NSUInteger count,
                      NSRange range, id *destination) {
  requireRange(array, method, range, count);
  if (range.length)
    std::memcpy(destination, objects + range.location,
                range.length * sizeof(id));
}

/// An immutable array, with its objects in the same allocation.
@interface __NSArrayI : NSArray {
@public
  NSUInteger _count;
  id *_objects;
}
@end

@implementation __NSArrayI

// For [[array class] alloc], which cannot know the size either.
+ (instancetype)allocWithZone:(NSZone *)zone {
  return __NSPlaceholderArray__;
}

- (void)dealloc {
  for (NSUInteger i = 0; i < _count; i++)
    [_objects[i] release];
  [super dealloc];
}

- (NSUInteger)count {
  return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _count);
  return _objects[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  requireIndex(self, _cmd, index, _count);
  return _objects[index];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  copyRange(self, _cmd, _objects, _count, range, objects);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return yieldContiguous(_objects, _count, &_count, state);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@interface __NSArray0 : NSArray
@end

@implementation __NSArray0

IMMORTAL_OBJECT_METHODS

+ (instancetype)allocWithZone:(NSZone *)zone {
  return __NSPlaceholderArray__;
}

- (NSUInteger)count {
  return 0;
}

- (id)objectAtIndex:(NSUInteger)index {
  raiseIndexBeyondCount(self, _cmd, index, 0);
}

@end

@interface __NSPlaceholderArray : __NSArray0
@end

@implementation __NSPlaceholderArray

- (instancetype)init {
  return __NSArray0__;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (!count)
    return __NSArray0__;
  requireInitialObjects(self, _cmd, objects, count);
  __NSArrayI *array =
      class_createInstance([__NSArrayI class], count * sizeof(id));
  array->_count = count;
  array->_objects = static_cast<id *>(object_getIndexedIvars(array));
  for (NSUInteger i = 0; i < count; i++)
    array->_objects[i] = [objects[i] retain];
  return (id)array;
}

@end

@interface __NSArrayM : NSMutableArray
@end

@implementation __NSArrayM {
  ObjectList _list;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  _list.reserve(capacity);
  return self;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  requireInitialObjects(self, _cmd, objects, count);
  _list.replace(NSMakeRange(0, 0), objects, count);
  return self;
}

- (NSUInteger)count {
  return _list.size();
}

- (id)objectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _list.size());
  return _list[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  requireIndex(self, _cmd, index, _list.size());
  return _list[index];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  copyRange(self, _cmd, _list.begin(), _list.size(), range, objects);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return _list.enumerate(state);
}

// Programs swizzle -insertObject:atIndex: here and expect to see each addition.
- (void)addObject:(id)object {
  [self insertObject:object atIndex:_list.size()];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  requireArgument(self, _cmd, object, "object");
  requireInsertionIndex(self, _cmd, index, _list.size());
  _list.insert(index, object);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _list.size());
  _list.remove(index);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  requireIndex(self, _cmd, index, _list.size());
  _list.set(index, object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  requireIndex(self, _cmd, first, _list.size());
  requireIndex(self, _cmd, second, _list.size());
  _list.exchange(first, second);
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other {
  requireRange(self, _cmd, range, _list.size());
  Objects objects = objectsInArray(other);
  _list.replace(range, objects.data(), objects.size());
}

// These two make one pass, however scattered the indexes are.
- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  if (!indexes.count)
    return;
  NSUInteger first = indexes.firstIndex, last = indexes.lastIndex;
  requireIndex(self, _cmd, last, _list.size() + objects.count);
  Objects merged;
  NSUInteger used = 0;
  for (NSUInteger i = first; i <= last; i++)
    merged.push_back([indexes containsIndex:i] ? objects[used++]
                                               : _list[i - used]);
  _list.replace(NSMakeRange(first, merged.size() - used), merged.data(),
                merged.size());
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  requireArgument(self, _cmd, indexes, "index set");
  if (!indexes.count)
    return;
  NSUInteger first = indexes.firstIndex, last = indexes.lastIndex;
  requireIndex(self, _cmd, last, _list.size());
  Objects kept;
  for (NSUInteger i = first; i < last; i++)
    if (![indexes containsIndex:i])
      kept.push_back(_list[i]);
  _list.replace(NSMakeRange(first, last + 1 - first), kept.data(), kept.size());
}

@end

@implementation NSArray (NSArrayCluster)

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSArray class])
    return __NSPlaceholderArray__;
  return class_createInstance(
      self == [NSMutableArray class] ? [__NSArrayM class] : self, 0);
}

@end
