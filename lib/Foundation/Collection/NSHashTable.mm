#import "Collection/PointerTable.h"
#import <Foundation/NSHashTable.h>
#import <Foundation/NSSet.h>

using foundation::PointerTable;

/// A member is a key. Its value is its own address, which nothing reads.
@implementation NSHashTable {
  PointerTable _table;
}

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options capacity:0] autorelease];
}

+ (NSHashTable *)weakObjectsHashTable {
  return [self hashTableWithOptions:NSHashTableWeakMemory];
}

- (instancetype)init {
  return [self initWithOptions:NSHashTableStrongMemory capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
                       capacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _table.configure(self, _cmd, options, NSPointerFunctionsOpaqueMemory);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSHashTable *copy = [NSHashTable new];
  copy->_table.copy(_table);
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)count {
  return _table.size();
}

- (NSArray *)allObjects {
  return foundation::makeArray(foundation::objectsInCollection(self));
}

- (NSSet *)setRepresentation {
  return [NSSet setWithArray:self.allObjects];
}

- (id)anyObject {
  return _table.any().key;
}

- (id)member:(id)object {
  return _table.find(object).key;
}

- (BOOL)containsObject:(id)object {
  @autoreleasepool {
    return [self member:object] != nil;
  }
}

- (NSEnumerator *)objectEnumerator {
  return _table.enumerator(&PointerTable::Entry::key);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return _table.enumerateKeys(state);
}

- (BOOL)intersectsHashTable:(NSHashTable *)other {
  for (id object in self)
    if ([other containsObject:object])
      return YES;
  return NO;
}

- (BOOL)isEqualToHashTable:(NSHashTable *)other {
  return other && other.count == self.count && [self isSubsetOfHashTable:other];
}

- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
  for (id object in self)
    if (![other containsObject:object])
      return NO;
  return YES;
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSHashTable class]] &&
         [self isEqualToHashTable:other];
}

- (void)addObject:(id)object {
  if (object)
    _table.set(object, object);
}

- (void)removeObject:(id)object {
  _table.remove(object);
}

- (void)removeAllObjects {
  _table.clear();
}

- (void)unionHashTable:(NSHashTable *)other {
  for (id object in [other objectEnumerator])
    [self addObject:object];
}

- (void)minusHashTable:(NSHashTable *)other {
  for (id object in [other objectEnumerator])
    [self removeObject:object];
}

- (void)intersectHashTable:(NSHashTable *)other {
  for (id object in [self objectEnumerator])
    if (![other containsObject:object])
      [self removeObject:object];
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
  NSUInteger position = 0;
  for (id object in self)
    [text appendFormat:@"[%lu] %@\n", position++, _table.describeKey(object)];
  return [text stringByAppendingString:@"}\n"];
}

@end
