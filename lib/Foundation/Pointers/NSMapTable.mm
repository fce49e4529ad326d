#import "Pointers/PointerTable.h"
#import "Support/Raise.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSMapTable.h>
#include <stdlib.h>

using namespace foundation;

@implementation NSMapTable {
  PointerTable _table;
  /// The one thing that cannot be a key.
  Item _notAKey;
}

static bool isKey(NSMapTable *table, Item key) {
  return table &&
         (key != table->_notAKey || table->_table.keys.holdsIntegers());
}

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                          valueOptions:(NSPointerFunctionsOptions)valueOptions {
  return [[[self alloc] initWithKeyOptions:keyOptions
                              valueOptions:valueOptions
                                  capacity:0] autorelease];
}

+ (NSMapTable *)strongToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory
                         valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)weakToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory
                         valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)strongToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory
                         valueOptions:NSMapTableWeakMemory];
}

+ (NSMapTable *)weakToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory
                         valueOptions:NSMapTableWeakMemory];
}

- (instancetype)init {
  return [self initWithKeyOptions:NSMapTableStrongMemory
                     valueOptions:NSMapTableStrongMemory
                         capacity:0];
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity {
  if ((self = [super init])) {
    _table.keys = Policy::forOptions(keyOptions, self, _cmd);
    _table.values = Policy::forOptions(valueOptions, self, _cmd);
  }
  return self;
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity {
  if ((self = [super init])) {
    _table.keys = Policy::of(keyFunctions, self, _cmd);
    _table.values = Policy::of(valueFunctions, self, _cmd);
  }
  return self;
}

// The callbacks are given the table, which must still be whole.
- (void)dealloc {
  _table.clear();
  [super dealloc];
}

- (NSPointerFunctions *)keyPointerFunctions {
  return _table.keys.functions();
}

- (NSPointerFunctions *)valuePointerFunctions {
  return _table.values.functions();
}

- (id)copyWithZone:(NSZone *)zone {
  NSMapTable *copy = [NSMapTable new];
  copy->_notAKey = _notAKey;
  copy->_table.copy(_table, copy);
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)count {
  return _table.size();
}

- (id)objectForKey:(id)key {
  return (id)NSMapGet(self, key);
}

- (void)setObject:(id)object forKey:(id)key {
  if (!object && !_table.values.holdsIntegers())
    NSMapRemove(self, key);
  else if (isKey(self, key))
    _table.set(key, object);
}

- (void)removeObjectForKey:(id)key {
  NSMapRemove(self, key);
}

- (void)removeAllObjects {
  _table.clear();
}

- (NSEnumerator *)keyEnumerator {
  return _table.enumerator(&PointerTable::Entry::key);
}

- (NSEnumerator *)objectEnumerator {
  return _table.enumerator(&PointerTable::Entry::value);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return _table.enumerateKeys(state);
}

- (NSDictionary *)dictionaryRepresentation {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  for (PointerTable::Entry entry : _table.entries())
    dictionary[(id)entry.key] = (id)entry.value;
  return dictionary;
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSMapTable class]] || [other count] != self.count)
    return NO;
  for (PointerTable::Entry entry : _table.entries()) {
    void *counterpart;
    if (!NSMapMember(other, entry.key, nullptr, &counterpart) ||
        !_table.values.match(entry.value, counterpart))
      return NO;
  }
  return YES;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSMapTable {\n"];
  NSUInteger position = 0;
  for (PointerTable::Entry entry : _table.entries())
    [text appendFormat:@"[%lu] %@ -> %@\n", position++,
                       _table.keys.describe(entry.key),
                       _table.values.describe(entry.value)];
  return [text stringByAppendingString:@"}\n"];
}

#pragma mark Functions

NSMapTable *NSCreateMapTable(NSMapTableKeyCallBacks keys,
                             NSMapTableValueCallBacks values, NSUInteger) {
  NSMapTable *table = [NSMapTable new];
  table->_table.keys =
      Policy::forCallbacks(table, keys.hash, keys.isEqual, keys);
  table->_table.values =
      Policy::forCallbacks<NSMapTable>(table, nullptr, nullptr, values);
  table->_notAKey = keys.notAKeyMarker;
  return table;
}

NSMapTable *NSCreateMapTableWithZone(NSMapTableKeyCallBacks keys,
                                     NSMapTableValueCallBacks values,
                                     NSUInteger capacity, NSZone *) {
  return NSCreateMapTable(keys, values, capacity);
}

NSMapTable *NSCopyMapTableWithZone(NSMapTable *table, NSZone *zone) {
  return [table copyWithZone:zone];
}

void NSFreeMapTable(NSMapTable *NS_RELEASES_ARGUMENT table) { [table release]; }

void NSResetMapTable(NSMapTable *table) { [table removeAllObjects]; }

BOOL NSCompareMapTables(NSMapTable *first, NSMapTable *second) {
  if (!first || !second || first.count != second.count)
    return first == second;
  for (PointerTable::Entry entry : first->_table.entries())
    if (!second->_table.contains(entry.key))
      return NO;
  return YES;
}

NSUInteger NSCountMapTable(NSMapTable *table) { return table.count; }

static BOOL report(std::optional<PointerTable::Entry> entry, void **key,
                   void **value) {
  if (entry && key)
    *key = const_cast<void *>(entry->key);
  if (entry && value)
    *value = const_cast<void *>(entry->value);
  return entry.has_value();
}

BOOL NSMapMember(NSMapTable *table, const void *key, void **storedKey,
                 void **value) {
  return isKey(table, key) && report(table->_table.find(key), storedKey, value);
}

void *NSMapGet(NSMapTable *table, const void *key) {
  void *value = nullptr;
  NSMapMember(table, key, nullptr, &value);
  return value;
}

void NSMapInsert(NSMapTable *table, const void *key, const void *value) {
  if (!isKey(table, key))
    raiseWithReason(NSInvalidArgumentException,
                    @"*** NSMapInsert(): the table is NULL, or the key is its "
                    @"notAKeyMarker");
  table->_table.set(key, value);
}

void NSMapInsertKnownAbsent(NSMapTable *table, const void *key,
                            const void *value) {
  if (NSMapMember(table, key, nullptr, nullptr))
    raiseWithReason(NSInvalidArgumentException,
                    @"*** NSMapInsertKnownAbsent(): the key is in the table");
  NSMapInsert(table, key, value);
}

void *NSMapInsertIfAbsent(NSMapTable *table, const void *key,
                          const void *value) {
  void *existing = nullptr;
  if (!NSMapMember(table, key, &existing, nullptr))
    NSMapInsert(table, key, value);
  return existing;
}

void NSMapRemove(NSMapTable *table, const void *key) {
  if (isKey(table, key))
    table->_table.remove(key);
}

NSMapEnumerator NSEnumerateMapTable(NSMapTable *table) {
  return table ? table->_table.beginEnumeration() : NSMapEnumerator();
}

BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator, void **key,
                             void **value) {
  return report(PointerTable::next(*enumerator), key, value);
}

void NSEndMapTableEnumeration(NSMapEnumerator *enumerator) {
  free(enumerator->_entries);
  *enumerator = {};
}

NSArray *NSAllMapTableKeys(NSMapTable *table) {
  return table.keyEnumerator.allObjects;
}

NSArray *NSAllMapTableValues(NSMapTable *table) {
  return table.objectEnumerator.allObjects;
}

NSString *NSStringFromMapTable(NSMapTable *table) { return table.description; }

@end
