// Every dictionary made here has its own class, since even the standard
// callbacks retain the keys that Foundation's would copy.

#import "CF/Callbacks.h"
#import "Collection/Cluster.h"

using namespace foundation;

@interface __NSCFDictionary : NSMutableDictionary {
@public
  CallbackTable _table;
  bool _isMutable;
}
@end

DEFINE_CF_TYPE(CFDictionary, NSDictionary)

static CallbackTable *tableOf(CFDictionaryRef dictionary) {
  return [ns(dictionary) isKindOfClass:[__NSCFDictionary class]]
             ? &((__NSCFDictionary *)ns(dictionary))->_table
             : nullptr;
}

static CallbackTable *mutableTableOf(CFMutableDictionaryRef dictionary,
                                     SEL method) {
  CallbackTable *table = tableOf(dictionary);
  if (table)
    requireMutable(ns(dictionary), method,
                   ((__NSCFDictionary *)ns(dictionary))->_isMutable);
  return table;
}

namespace {
struct Snapshot {
  explicit Snapshot(CFDictionaryRef dictionary)
      : keys(CFDictionaryGetCount(dictionary)), values(keys.size()) {
    CFDictionaryGetKeysAndValues(dictionary, keys.data(), values.data());
  }
  Pointers keys, values;
};
} // namespace

static Reference newDictionary(const void **keys, const void **values,
                               size_t count, Callbacks keyCallbacks,
                               Callbacks valueCallbacks, bool isMutable) {
  __NSCFDictionary *dictionary = [__NSCFDictionary new];
  dictionary->_table.keys = keyCallbacks;
  dictionary->_table.values = valueCallbacks;
  dictionary->_isMutable = isMutable;
  for (size_t i = 0; i < count; i++)
    if (!dictionary->_table.find(keys[i]))
      dictionary->_table.set(keys[i], values[i]);
  return cf(dictionary);
}

static Callbacks valueCallbacksOf(CFDictionaryRef dictionary) {
  CallbackTable *table = tableOf(dictionary);
  return table ? table->values : &kCFTypeDictionaryValueCallBacks;
}

static Reference newCopy(CFDictionaryRef dictionary, bool isMutable) {
  CallbackTable *table = tableOf(dictionary);
  Snapshot entries(dictionary);
  return newDictionary(entries.keys.data(), entries.values.data(),
                       entries.keys.size(),
                       table ? table->keys : &kCFTypeDictionaryKeyCallBacks,
                       valueCallbacksOf(dictionary), isMutable);
}

@implementation __NSCFDictionary

- (NSUInteger)count {
  return _table.size();
}

- (id)objectForKey:(id)key {
  const CallbackTable::Entry *entry = _table.find(key);
  return entry ? (id)entry->value : nil;
}

- (NSEnumerator *)keyEnumerator {
  return _NSEnumeratorOverCollection(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return _table.enumerateKeys(state);
}

// As on Apple's systems, this copies a key even though the callbacks do not.
- (void)setObject:(id)object forKey:(id)key {
  requireMutable(self, _cmd, _isMutable);
  requireArgument(self, _cmd, key, "key");
  requireArgument(self, _cmd, object, "object");
  bool copies = _table.keys == &kCFTypeDictionaryKeyCallBacks;
  _table.set(copies ? [[key copyWithZone:nullptr] autorelease] : key, object);
}

- (void)removeObjectForKey:(id)key {
  requireArgument(self, _cmd, key, "key");
  CFDictionaryRemoveValue(cf(self), key);
}

- (void)removeAllObjects {
  requireMutable(self, _cmd, _isMutable);
  _table.clear();
}

- (id)copyWithZone:(NSZone *)zone {
  return _isMutable ? newCopy(cf(self), false).object : [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return newCopy(cf(self), true).object;
}

- (Class)classForCoder {
  return _isMutable ? [NSMutableDictionary class] : [NSDictionary class];
}

- (BOOL)isEqual:(id)other {
  if (CallbackTable *theirs = tableOf(cf(other)))
    return _table == *theirs;
  return _table.keys.holdsObjects() && _table.values.holdsObjects() &&
         [super isEqual:other];
}

- (NSString *)description {
  if (_table.keys.holdsObjects() && _table.values.holdsObjects())
    return [super description];
  NSMutableDictionary *texts = [NSMutableDictionary dictionary];
  Snapshot entries(cf(self));
  for (size_t i = 0; i < entries.keys.size(); i++)
    texts[_table.keys.describe(entries.keys[i])] =
        _table.values.describe(entries.values[i]);
  return texts.description;
}

@end

CFDictionaryRef
CFDictionaryCreate(CFAllocatorRef, const void **keys, const void **values,
                   CFIndex count, const CFDictionaryKeyCallBacks *keyCallbacks,
                   const CFDictionaryValueCallBacks *valueCallbacks) {
  return newDictionary(keys, values, count, keyCallbacks, valueCallbacks,
                       false);
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef,
                                       CFDictionaryRef dictionary) {
  return newCopy(dictionary, false);
}

CFMutableDictionaryRef
CFDictionaryCreateMutable(CFAllocatorRef, CFIndex /*capacity*/,
                          const CFDictionaryKeyCallBacks *keyCallbacks,
                          const CFDictionaryValueCallBacks *valueCallbacks) {
  return newDictionary(nullptr, nullptr, 0, keyCallbacks, valueCallbacks, true);
}

CFMutableDictionaryRef
CFDictionaryCreateMutableCopy(CFAllocatorRef, CFIndex /*capacity*/,
                              CFDictionaryRef dictionary) {
  return newCopy(dictionary, true);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
  return ns(dictionary).count;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
  return [ns(dictionary) objectForKey:(id)key];
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary,
                                      const void *key, const void **value) {
  const void *found = CFDictionaryGetValue(dictionary, key);
  CallbackTable *table = found ? nullptr : tableOf(dictionary);
  bool isPresent = found || (table && table->find(key));
  if (isPresent && value)
    *value = found;
  return isPresent;
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
  return CFDictionaryGetValueIfPresent(dictionary, key, nullptr);
}

CFIndex CFDictionaryGetCountOfKey(CFDictionaryRef dictionary, const void *key) {
  return CFDictionaryContainsKey(dictionary, key);
}

CFIndex CFDictionaryGetCountOfValue(CFDictionaryRef dictionary,
                                    const void *value) {
  Callbacks callbacks = valueCallbacksOf(dictionary);
  Snapshot entries(dictionary);
  CFIndex count = 0;
  for (const void *candidate : entries.values)
    count += callbacks.equal(value, candidate);
  return count;
}

Boolean CFDictionaryContainsValue(CFDictionaryRef dictionary,
                                  const void *value) {
  return CFDictionaryGetCountOfValue(dictionary, value) != 0;
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys,
                                  const void **values) {
  if (CallbackTable *table = tableOf(dictionary))
    table->getEntries(keys, values);
  else
    [ns(dictionary) getObjects:(id *)values andKeys:(id *)keys];
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary,
                               CFDictionaryApplierFunction applier,
                               void *context) {
  Snapshot entries(dictionary);
  for (size_t i = 0; i < entries.keys.size(); i++)
    applier(entries.keys[i], entries.values[i], context);
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key,
                          const void *value) {
  if (CallbackTable *table =
          mutableTableOf(dictionary, @selector(setObject:forKey:)))
    table->set(key, value);
  else
    [ns(dictionary) setObject:(id)value forKey:(id)key];
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key,
                          const void *value) {
  if (!CFDictionaryContainsKey(dictionary, key))
    CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary,
                              const void *key, const void *value) {
  if (CFDictionaryContainsKey(dictionary, key))
    CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary,
                             const void *key) {
  if (CallbackTable *table =
          mutableTableOf(dictionary, @selector(removeObjectForKey:)))
    table->remove(key);
  else
    [ns(dictionary) removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
  [ns(dictionary) removeAllObjects];
}
