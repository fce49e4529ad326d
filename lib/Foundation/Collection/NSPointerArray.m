#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPointerArray.h>

/// One element, in whichever ivar the array's options ask for. A weak reference
/// needs an address that does not move.
@interface _NSPointerSlot : NSObject {
@public
  id strong;
  __weak id weak;
  void *opaque;
}
@end

@implementation _NSPointerSlot
@end

/// A weakly held object is kept alive by the autorelease pool.
static void *load(_NSPointerSlot *slot) {
  __autoreleasing id object = slot->weak;
  return (__bridge void *)(object ?: slot->strong) ?: slot->opaque;
}

@implementation NSPointerArray {
  NSPointerFunctionsOptions _options;
  NSMutableArray<_NSPointerSlot *> *_slots;
}

static _NSPointerSlot *slotFor(NSPointerArray *array, void *pointer) {
  _NSPointerSlot *slot = [_NSPointerSlot new];
  NSPointerFunctionsOptions memory = array->_options & 0xff;
  if (memory == NSPointerFunctionsWeakMemory)
    slot->weak = (__bridge id)pointer;
  else if (memory == NSPointerFunctionsOpaqueMemory)
    slot->opaque = pointer;
  else if (array->_options & NSPointerFunctionsCopyIn)
    slot->strong = [(__bridge id)pointer copy];
  else
    slot->strong = (__bridge id)pointer;
  return slot;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
  return [[self alloc] initWithOptions:options];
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
  NSPointerFunctionsOptions memory = options & 0xff;
  bool holdsObjects = memory == NSPointerFunctionsStrongMemory ||
                      memory == NSPointerFunctionsWeakMemory;
  if (holdsObjects ? (options & 0xff00) == NSPointerFunctionsOpaquePersonality
                   : memory != NSPointerFunctionsOpaqueMemory)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"unsupported options %#lx", options);
  if ((self = [super init])) {
    _options = options;
    _slots = [NSMutableArray new];
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSPointerArray *copy = [[[self class] alloc] initWithOptions:_options];
  // A slot is never changed, so two arrays can share it.
  [copy->_slots setArray:_slots];
  return copy;
}

- (NSUInteger)count {
  return _slots.count;
}

- (void)setCount:(NSUInteger)count {
  while (_slots.count > count)
    [_slots removeLastObject];
  while (_slots.count < count)
    [self addPointer:NULL];
}

- (NSArray *)allObjects {
  NSMutableArray *objects = [NSMutableArray new];
  @autoreleasepool {
    for (_NSPointerSlot *slot in _slots) {
      void *pointer = load(slot);
      if (pointer)
        [objects addObject:(__bridge id)pointer];
    }
  }
  return [objects copy];
}

- (void *)pointerAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _slots.count);
  return load(_slots[index]);
}

- (void)addPointer:(void *)pointer {
  [_slots addObject:slotFor(self, pointer)];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
  requireInsertionIndex(self, _cmd, index, _slots.count);
  [_slots insertObject:slotFor(self, pointer) atIndex:index];
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
  requireIndex(self, _cmd, index, _slots.count);
  _slots[index] = slotFor(self, pointer);
}

- (void)removePointerAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _slots.count);
  [_slots removeObjectAtIndex:index];
}

- (void)compact {
  NSMutableArray *kept = [NSMutableArray new];
  @autoreleasepool {
    for (_NSPointerSlot *slot in _slots)
      if (load(slot))
        [kept addObject:slot];
  }
  [_slots setArray:kept];
}

/// Gives one element at a time, and borrows the slots' count of mutations.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)capacity {
  if (state->state >= _slots.count || !capacity)
    return 0;
  if (!state->state) {
    NSFastEnumerationState first = {0};
    [_slots countByEnumeratingWithState:&first objects:buffer count:capacity];
    state->mutationsPtr = first.mutationsPtr;
  }
  *(void **)(void *)buffer = load(_slots[state->state++]);
  state->itemsPtr = buffer;
  return 1;
}

@end
