#import "Collection/PointerTable.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSMapTable.h>

using foundation::PointerTable;

@implementation NSMapTable {
  PointerTable _table;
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

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _table.configure(self, _cmd, keyOptions, valueOptions);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSMapTable *copy = [NSMapTable new];
  copy->_table.copy(_table);
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)count {
  return _table.size();
}

- (id)objectForKey:(id)key {
  return _table.find(key).value;
}

- (void)setObject:(id)object forKey:(id)key {
  if (!object)
    _table.remove(key);
  else if (key)
    _table.set(key, object);
}

- (void)removeObjectForKey:(id)key {
  _table.remove(key);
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
    dictionary[entry.key] = entry.value;
  return dictionary;
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSMapTable class]] || [other count] != self.count)
    return NO;
  for (PointerTable::Entry entry : _table.entries()) {
    id counterpart = [other objectForKey:entry.key];
    if (!counterpart || !_table.valuesMatch(entry.value, counterpart))
      return NO;
  }
  return YES;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSMapTable {\n"];
  NSUInteger position = 0;
  for (PointerTable::Entry entry : _table.entries())
    [text appendFormat:@"[%lu] %@ -> %@\n", position++,
                       _table.describeKey(entry.key),
                       _table.describeValue(entry.value)];
  return [text stringByAppendingString:@"}\n"];
}

@end
