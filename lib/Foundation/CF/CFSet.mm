// A set with the standard callbacks is one of Foundation's own.

#import "CF/Callbacks.h"
#import "Collection/Cluster.h"
#import <Foundation/NSSet.h>

using namespace foundation;

@interface __NSCFSet : NSMutableSet {
@public
  CallbackTable _table;
  bool _isMutable;
}
@end

DEFINE_CF_TYPE(CFSet, NSSet)

static NSMutableSet *ns(CFSetRef set) { return (NSMutableSet *)set; }

static CallbackTable *tableOf(CFSetRef set) {
  return [ns(set) isKindOfClass:[__NSCFSet class]]
             ? &((__NSCFSet *)ns(set))->_table
             : nullptr;
}

static Callbacks callbacksOf(CFSetRef set) {
  CallbackTable *table = tableOf(set);
  return table ? table->keys : &kCFTypeSetCallBacks;
}

static Pointers valuesOf(CFSetRef set) {
  Pointers values(CFSetGetCount(set));
  CFSetGetValues(set, values.data());
  return values;
}

static Reference newSet(const Pointers &values, Callbacks callbacks,
                        bool isMutable) {
  if (callbacks == &kCFTypeSetCallBacks)
    return cf([(NSSet *)[isMutable ? [NSMutableSet class] : [NSSet class] alloc]
        initWithObjects:(const id *)values.data()
                  count:values.size()]);
  __NSCFSet *set = [__NSCFSet new];
  set->_table.keys = callbacks;
  set->_isMutable = isMutable;
  for (const void *value : values)
    set->_table.set(value, nullptr);
  return cf(set);
}

@implementation __NSCFSet

- (NSUInteger)count {
  return _table.size();
}

- (id)member:(id)value {
  const CallbackTable::Entry *entry = _table.find(value);
  return entry ? (id)entry->key : nil;
}

- (NSEnumerator *)objectEnumerator {
  return _NSEnumeratorOverCollection(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return _table.enumerateKeys(state);
}

- (void)addObject:(id)value {
  requireMutable(self, _cmd, _isMutable);
  _table.set(value, nullptr);
}

- (void)removeObject:(id)value {
  requireMutable(self, _cmd, _isMutable);
  _table.remove(value);
}

- (void)removeAllObjects {
  requireMutable(self, _cmd, _isMutable);
  _table.clear();
}

- (id)copyWithZone:(NSZone *)zone {
  return _isMutable ? (id)CFSetCreateCopy(nullptr, cf(self)) : [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return (id)CFSetCreateMutableCopy(nullptr, 0, cf(self));
}

- (Class)classForCoder {
  return _isMutable ? [NSMutableSet class] : [NSSet class];
}

- (BOOL)isEqual:(id)other {
  if (CallbackTable *theirs = tableOf(cf(other)))
    return _table == *theirs;
  return _table.keys.holdsObjects() && [super isEqual:other];
}

- (NSString *)description {
  if (_table.keys.holdsObjects())
    return [super description];
  NSMutableSet *texts = [NSMutableSet set];
  for (const void *value : valuesOf(cf(self)))
    [texts addObject:_table.keys.describe(value)];
  return texts.description;
}

@end

CFSetRef CFSetCreate(CFAllocatorRef, const void **values, CFIndex count,
                     const CFSetCallBacks *callbacks) {
  return newSet(Pointers(values, values + count), callbacks, false);
}

CFSetRef CFSetCreateCopy(CFAllocatorRef, CFSetRef set) {
  return newSet(valuesOf(set), callbacksOf(set), false);
}

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef, CFIndex /*capacity*/,
                                   const CFSetCallBacks *callbacks) {
  return newSet({}, callbacks, true);
}

CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef, CFIndex /*capacity*/,
                                       CFSetRef set) {
  return newSet(valuesOf(set), callbacksOf(set), true);
}

CFIndex CFSetGetCount(CFSetRef set) { return ns(set).count; }

const void *CFSetGetValue(CFSetRef set, const void *value) {
  return [ns(set) member:(id)value];
}

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
  CallbackTable *table = tableOf(set);
  return table ? table->find(value) != nullptr
               : CFSetGetValue(set, value) != nullptr;
}

Boolean CFSetGetValueIfPresent(CFSetRef set, const void *candidate,
                               const void **value) {
  bool isPresent = CFSetContainsValue(set, candidate);
  if (isPresent && value)
    *value = CFSetGetValue(set, candidate);
  return isPresent;
}

CFIndex CFSetGetCountOfValue(CFSetRef set, const void *value) {
  return CFSetContainsValue(set, value);
}

void CFSetGetValues(CFSetRef set, const void **values) {
  if (CallbackTable *table = tableOf(set))
    return table->getEntries(values, nullptr);
  for (id object in ns(set))
    *values++ = object;
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier,
                        void *context) {
  for (const void *value : valuesOf(set))
    applier(value, context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
  [ns(set) addObject:(id)value];
}

void CFSetSetValue(CFMutableSetRef set, const void *value) {
  if (CFSetGetValue(set, value) != value)
    CFSetRemoveValue(set, value);
  CFSetAddValue(set, value);
}

void CFSetReplaceValue(CFMutableSetRef set, const void *value) {
  if (CFSetContainsValue(set, value))
    CFSetSetValue(set, value);
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
  [ns(set) removeObject:(id)value];
}

void CFSetRemoveAllValues(CFMutableSetRef set) { [ns(set) removeAllObjects]; }
