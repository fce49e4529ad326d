// The classes behind NSOrderedSet and NSMutableOrderedSet.

#import "Collection/ObjectList.h"
#import "Collection/ObjectTable.h"
#import <Foundation/NSOrderedSet.h>
#include <algorithm>

using namespace foundation;

namespace {

/// A list for the order, and a table for membership. The table remembers where
/// each object was put, and the search for its index spreads out from there.
/// Changes at the ends leave those places exact.
struct OrderedMembers {
  ObjectList list;
  ObjectTable table;
  /// The remembered place of index 0.
  NSUInteger origin = 0;

  NSUInteger indexOf(id object) {
    ObjectTable::Value *value = table.find(object);
    if (!value)
      return NSNotFound;
    id member = table.member(object);
    auto isAt = [&](NSUInteger index) {
      return index < list.size() && list[index] == member;
    };
    NSUInteger guess =
        std::clamp<NSInteger>(value->number - origin, 0, list.size());
    for (NSUInteger distance = 0;; distance++) {
      if (isAt(guess + distance))
        return guess + distance;
      if (isAt(guess - distance))
        return guess - distance;
    }
  }

  void insert(id object, NSUInteger index) {
    ObjectTable::Value &value = table.add(object);
    if (table.size() == list.size())
      return;
    origin -= index < list.size() / 2;
    value.number = origin + index;
    list.insert(index, object);
  }

  /// Leaves out the objects that are members outside the range.
  void replace(NSRange range, const id *objects, NSUInteger count) {
    for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
      table.removeIdentical(list[i]);
    Objects added;
    for (NSUInteger i = 0; i < count; i++) {
      NSUInteger before = table.size();
      table.add(objects[i]);
      if (table.size() != before)
        added.push_back(objects[i]);
    }
    if (range.location < list.size() - NSMaxRange(range))
      origin += range.length - added.size();
    for (NSUInteger i = 0; i < added.size(); i++)
      remember(added[i], range.location + i);
    list.replace(range, added.data(), added.size());
  }

  void remember(id member, NSUInteger index) {
    if (ObjectTable::Value *value = table.find(member))
      value->number = origin + index;
  }
};

} // namespace

/// The two classes have different superclasses, but read members the same way.
#define READ_ORDERED_MEMBERS                                                   \
  -(NSUInteger)count {                                                         \
    return _members.list.size();                                               \
  }                                                                            \
  -(id)objectAtIndex : (NSUInteger)index {                                     \
    requireIndex(self, _cmd, index, _members.list.size());                     \
    return _members.list[index];                                               \
  }                                                                            \
  -(NSUInteger)indexOfObject : (id)object {                                    \
    return _members.indexOf(object);                                           \
  }                                                                            \
  -(BOOL)containsObject : (id)object {                                         \
    return _members.table.find(object) != nullptr;                             \
  }                                                                            \
  -(NSUInteger)countByEnumeratingWithState                                     \
      : (NSFastEnumerationState *)state objects : (id[])buffer count           \
      : (NSUInteger)len {                                                      \
    return _members.list.enumerate(state);                                     \
  }

@interface __NSOrderedSetI : NSOrderedSet
@end

@implementation __NSOrderedSetI {
  OrderedMembers _members;
}

READ_ORDERED_MEMBERS

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  requireInitialObjects(self, _cmd, objects, count);
  for (NSUInteger i = 0; i < count; i++)
    _members.insert(objects[i], _members.list.size());
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@interface __NSOrderedSetM : NSMutableOrderedSet
@end

@implementation __NSOrderedSetM {
  OrderedMembers _members;
}

READ_ORDERED_MEMBERS

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  requireArgument(self, _cmd, object, "object");
  requireInsertionIndex(self, _cmd, index, _members.list.size());
  _members.insert(object, index);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _members.list.size());
  _members.replace(NSMakeRange(index, 1), nullptr, 0);
}

- (void)removeObjectsInRange:(NSRange)range {
  requireRange(self, _cmd, range, _members.list.size());
  _members.replace(range, nullptr, 0);
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  requireRange(self, _cmd, range, _members.list.size());
  for (NSUInteger i = 0; i < count; i++)
    requireArgument(self, _cmd, objects[i], "object");
  _members.replace(range, objects, count);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  requireIndex(self, _cmd, first, _members.list.size());
  requireIndex(self, _cmd, second, _members.list.size());
  _members.list.exchange(first, second);
  _members.remember(_members.list[first], first);
  _members.remember(_members.list[second], second);
}

@end

@implementation NSOrderedSet (NSOrderedSetCluster)

+ (instancetype)allocWithZone:(NSZone *)zone {
  Class concrete = self == [NSMutableOrderedSet class] ? [__NSOrderedSetM class]
                   : self == [NSOrderedSet class]      ? [__NSOrderedSetI class]
                                                       : self;
  return class_createInstance(concrete, 0);
}

@end
