#import "Collection/Objects.h"
#import "Pointers/Policy.h"
#import <Foundation/NSPointerArray.h>
#include <deque>
#include <memory>

using namespace foundation;

namespace {

/// On the heap, since a weak reference needs an address that does not move.
class Slot {
public:
  Slot(const Policy &policy, Item item) : policy(policy) {
    policy.acquire(&stored, item);
  }
  Slot(const Slot &) = delete;
  ~Slot() { policy.relinquish(&stored); }

  void *load() { return const_cast<void *>(policy.load(&stored)); }
  bool isNull() { return policy.isWeak() ? policy.isDead(&stored) : !stored; }

private:
  const Policy &policy;
  Item stored = nullptr;
};

using Slots = std::deque<std::unique_ptr<Slot>>;

} // namespace

/// A slot leaves the array before it is destroyed: a -dealloc may use the
/// array.
@implementation NSPointerArray {
  Policy _policy;
  Slots _slots;
  unsigned long _mutations;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options] autorelease];
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:
    (NSPointerFunctions *)functions {
  return [[[self alloc] initWithPointerFunctions:functions] autorelease];
}

+ (NSPointerArray *)strongObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}

+ (NSPointerArray *)weakObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  if ((self = [super init]))
    _policy = Policy::forOptions(options, self, _cmd);
  return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions {
  if ((self = [super init]))
    _policy = Policy::of(functions, self, _cmd);
  return self;
}

- (NSPointerFunctions *)pointerFunctions {
  return _policy.functions();
}

- (id)copyWithZone:(NSZone *)zone {
  NSPointerArray *copy = [[self class] alloc];
  @autoreleasepool {
    copy = [copy initWithPointerFunctions:self.pointerFunctions];
    for (auto &slot : _slots)
      [copy addPointer:slot->load()];
  }
  return copy;
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSPointerArray class]] ||
      [other count] != self.count)
    return NO;
  for (NSUInteger i = 0; i < _slots.size(); i++)
    if (!_policy.match(_slots[i]->load(), [other pointerAtIndex:i]))
      return NO;
  return YES;
}

- (NSUInteger)count {
  return _slots.size();
}

- (void)setCount:(NSUInteger)count {
  while (_slots.size() > count)
    [self removePointerAtIndex:_slots.size() - 1];
  while (_slots.size() < count)
    [self addPointer:nullptr];
}

- (NSArray *)allObjects {
  NSArray *array;
  @autoreleasepool {
    Objects objects = objectsInCollection(self);
    std::erase(objects, nil);
    array = [makeArray(objects) retain];
  }
  return [array autorelease];
}

- (void *)pointerAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _slots.size());
  return _slots[index]->load();
}

- (void)addPointer:(void *)pointer {
  [self insertPointer:pointer atIndex:_slots.size()];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
  requireInsertionIndex(self, _cmd, index, _slots.size());
  auto slot = std::make_unique<Slot>(_policy, pointer);
  _mutations++;
  _slots.insert(_slots.begin() + index, std::move(slot));
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
  requireIndex(self, _cmd, index, _slots.size());
  auto slot = std::make_unique<Slot>(_policy, pointer);
  _mutations++;
  _slots[index].swap(slot);
}

- (void)removePointerAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _slots.size());
  std::unique_ptr<Slot> removed = std::move(_slots[index]);
  _mutations++;
  _slots.erase(_slots.begin() + index);
}

- (void)compact {
  _mutations++;
  std::erase_if(_slots, [](auto &slot) { return slot->isNull(); });
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
  NSUInteger count = 0;
  while (count < capacity && state->state < _slots.size())
    buffer[count++] = (id)_slots[state->state++]->load();
  state->itemsPtr = buffer;
  state->mutationsPtr = &_mutations;
  return count;
}

@end
