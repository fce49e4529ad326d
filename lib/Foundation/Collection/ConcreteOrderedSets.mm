// The classes behind NSOrderedSet and NSMutableOrderedSet.

#import "Collection/ObjectList.h"
#import "Collection/ObjectTable.h"
#import <Foundation/NSOrderedSet.h>

using namespace foundation;

namespace {

/// A list for the order, and a table for membership. The table remembers where
/// each object was inserted, which is its index until others shift it.
struct OrderedMembers {
  ObjectList list;
  ObjectTable table;

  NSUInteger indexOf(id object) {
    ObjectTable::Value *value = table.find(object);
    if (!value)
      return NSNotFound;
    id member = table.member(object);
    if (value->number < list.size() && list[value->number] == member)
      return value->number;
    NSUInteger index = 0;
    while (list[index] != member)
      index++;
    return index;
  }

  void insert(id object, NSUInteger index) {
    ObjectTable::Value &value = table.add(object);
    if (table.size() == list.size())
      return;
    value.number = index;
    list.insert(index, object);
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
  _members.table.removeIdentical(_members.list[index]);
  _members.list.remove(index);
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
