#import "Collection/Objects.h"
#import "Pointers/PointerTable.h"
#import <Foundation/NSHashTable.h>
#import <Foundation/NSSet.h>

using namespace foundation;

/// A member is a key with no value.
@implementation NSHashTable {
  PointerTable _table;
}

static bool isItem(NSHashTable *table, Item item) {
  return item || table->_table.keys.holdsIntegers();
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
    _table.keys = Policy::forOptions(options, self, _cmd);
  return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _table.keys = Policy::of(functions, self, _cmd);
  return self;
}

// The callbacks are given the table, which must still be whole.
- (void)dealloc {
  _table.clear();
  [super dealloc];
}

- (NSPointerFunctions *)pointerFunctions {
  return _table.keys.functions();
}

- (id)copyWithZone:(NSZone *)zone {
  NSHashTable *copy = [NSHashTable new];
  copy->_table.copy(_table, copy);
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)count {
  return _table.size();
}

- (NSArray *)allObjects {
  return makeArray(objectsInCollection(self));
}

- (NSSet *)setRepresentation {
  return [NSSet setWithArray:self.allObjects];
}

- (id)anyObject {
  auto entry = _table.any();
  return entry ? (id)entry->key : nil;
}

- (id)member:(id)object {
  return (id)NSHashGet(self, object);
}

- (BOOL)containsObject:(id)object {
  return isItem(self, object) && _table.contains(object);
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
  if (isItem(self, object))
    _table.replaceKey(object);
}

- (void)removeObject:(id)object {
  NSHashRemove(self, object);
}

- (void)removeAllObjects {
  _table.clear();
}

// Loops over a snapshot, since `other` may be the receiver.
- (void)unionHashTable:(NSHashTable *)other {
  for (id object : objectsInCollection(other))
    [self addObject:object];
}

- (void)minusHashTable:(NSHashTable *)other {
  for (id object : objectsInCollection(other))
    [self removeObject:object];
}

- (void)intersectHashTable:(NSHashTable *)other {
  for (id object : objectsInCollection(self))
    if (![other containsObject:object])
      [self removeObject:object];
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
  NSUInteger position = 0;
  for (id object in self)
    [text appendFormat:@"[%lu] %@\n", position++, _table.keys.describe(object)];
  return [text stringByAppendingString:@"}\n"];
}

#pragma mark Functions

NSHashTable *NSCreateHashTable(NSHashTableCallBacks callbacks, NSUInteger) {
  NSHashTable *table = [NSHashTable new];
  table->_table.keys =
      Policy::forCallbacks(table, callbacks.hash, callbacks.isEqual, callbacks);
  return table;
}

NSHashTable *NSCreateHashTableWithZone(NSHashTableCallBacks callbacks,
                                       NSUInteger capacity, NSZone *) {
  return NSCreateHashTable(callbacks, capacity);
}

NSHashTable *NSCopyHashTableWithZone(NSHashTable *table, NSZone *zone) {
  return [table copyWithZone:zone];
}

void NSFreeHashTable(NSHashTable *NS_RELEASES_ARGUMENT table) {
  [table release];
}

void NSResetHashTable(NSHashTable *table) { [table removeAllObjects]; }

BOOL NSCompareHashTables(NSHashTable *first, NSHashTable *second) {
  return first == second || [first isEqualToHashTable:second];
}

NSUInteger NSCountHashTable(NSHashTable *table) { return table.count; }

void *NSHashGet(NSHashTable *table, const void *item) {
  auto entry =
      table && isItem(table, item) ? table->_table.find(item) : std::nullopt;
  return entry ? const_cast<void *>(entry->key) : nullptr;
}

static void requireItem(NSHashTable *table, Item item) {
  if (!table || !isItem(table, item))
    raiseWithReason(
        NSInvalidArgumentException,
        @"*** NSHashInsert(): neither the table nor the item can be NULL");
}

void NSHashInsert(NSHashTable *table, const void *item) {
  requireItem(table, item);
  table->_table.replaceKey(item);
}

void NSHashInsertKnownAbsent(NSHashTable *table, const void *item) {
  requireItem(table, item);
  if (table->_table.contains(item))
    raiseWithReason(NSInvalidArgumentException,
                    @"*** NSHashInsertKnownAbsent(): the item is in the table");
  table->_table.set(item, nullptr);
}

void *NSHashInsertIfAbsent(NSHashTable *table, const void *item) {
  requireItem(table, item);
  void *existing = NSHashGet(table, item);
  table->_table.set(item, nullptr);
  return existing;
}

void NSHashRemove(NSHashTable *table, const void *item) {
  if (table && isItem(table, item))
    table->_table.remove(item);
}

NSHashEnumerator NSEnumerateHashTable(NSHashTable *table) {
  return table
             ? std::bit_cast<NSHashEnumerator>(table->_table.beginEnumeration())
             : NSHashEnumerator();
}

void *NSNextHashEnumeratorItem(NSHashEnumerator *enumerator) {
  auto state = std::bit_cast<NSMapEnumerator>(*enumerator);
  auto entry = PointerTable::next(state);
  *enumerator = std::bit_cast<NSHashEnumerator>(state);
  return entry ? const_cast<void *>(entry->key) : nullptr;
}

void NSEndHashTableEnumeration(NSHashEnumerator *enumerator) {
  enumerator->_position = enumerator->_count;
  NSNextHashEnumeratorItem(enumerator);
}

NSArray *NSAllHashTableObjects(NSHashTable *table) { return table.allObjects; }

NSString *NSStringFromHashTable(NSHashTable *table) {
  return table.description;
}

@end
