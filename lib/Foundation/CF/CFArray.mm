// An array with the standard callbacks is one of Foundation's own.

#import "CF/Callbacks.h"
#import "Support/Raise.h"
#include <algorithm>
#include <deque>

using namespace foundation;

@interface __NSCFArray : NSMutableArray {
@public
  Callbacks _callbacks;
  std::deque<const void *> _values;
  bool _isMutable;
}
@end

DEFINE_CF_TYPE(CFArray, NSArray)

static __NSCFArray *withCallbacks(CFArrayRef array) {
  return [ns(array) isKindOfClass:[__NSCFArray class]] ? (id)array : nil;
}

static Callbacks callbacksOf(CFArrayRef array) {
  __NSCFArray *own = withCallbacks(array);
  return own ? own->_callbacks : Callbacks(&kCFTypeArrayCallBacks);
}

static Pointers valuesOf(CFArrayRef array, CFRange range) {
  requireRange(ns(array), @selector(getObjects:range:), ns(range),
               ns(array).count);
  Pointers values(range.length);
  CFArrayGetValues(array, range, values.data());
  return values;
}

static Reference newArray(const Pointers &values, const Callbacks &callbacks,
                          bool isMutable) {
  if (callbacks == Callbacks(&kCFTypeArrayCallBacks))
    return cf([(NSArray *)[isMutable ? [NSMutableArray class] : [NSArray class]
        alloc] initWithObjects:(const id *)values.data()
                         count:values.size()]);
  __NSCFArray *array = [__NSCFArray new];
  array->_callbacks = callbacks;
  array->_isMutable = isMutable;
  for (const void *value : values)
    array->_values.push_back(callbacks.retain(value));
  return cf(array);
}

static Reference newCopy(CFArrayRef array, bool isMutable) {
  return newArray(valuesOf(array, {0, CFArrayGetCount(array)}),
                  callbacksOf(array), isMutable);
}

@implementation __NSCFArray

- (void)dealloc {
  for (const void *value : _values)
    _callbacks.release(value);
  [super dealloc];
}

- (NSUInteger)count {
  return _values.size();
}

- (id)objectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _values.size());
  return (id)_values[index];
}

- (void)insertObject:(id)value atIndex:(NSUInteger)index {
  CFArrayReplaceValues(cf(self), CFRangeMake(index, 0), (const void **)&value,
                       1);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  CFArrayReplaceValues(cf(self), CFRangeMake(index, 1), nullptr, 0);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)value {
  CFArrayReplaceValues(cf(self), CFRangeMake(index, 1), (const void **)&value,
                       1);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  requireMutable(self, _cmd, _isMutable);
  requireIndex(self, _cmd, std::max(first, second), _values.size());
  std::swap(_values[first], _values[second]);
}

- (id)copyWithZone:(NSZone *)zone {
  return _isMutable ? newCopy(cf(self), false).object : [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return newCopy(cf(self), true).object;
}

- (Class)classForCoder {
  return _isMutable ? [NSMutableArray class] : [NSArray class];
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSArray class]] ||
      [other count] != _values.size() ||
      !_callbacks.comparesLike(callbacksOf(cf(other))))
    return NO;
  for (size_t i = 0; i < _values.size(); i++)
    if (!_callbacks.equal(_values[i], [other objectAtIndex:i]))
      return NO;
  return YES;
}

- (NSString *)description {
  if (_callbacks.holdsObjects())
    return [super description];
  NSMutableArray *texts = [NSMutableArray array];
  for (const void *value : _values)
    [texts addObject:_callbacks.describe(value)];
  return texts.description;
}

@end

CFArrayRef CFArrayCreate(CFAllocatorRef, const void **values, CFIndex count,
                         const CFArrayCallBacks *callbacks) {
  return newArray(Pointers(values, values + count), callbacks, false);
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef, CFArrayRef array) {
  return newCopy(array, false);
}

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef, CFIndex /*capacity*/,
                                       const CFArrayCallBacks *callbacks) {
  return newArray({}, callbacks, true);
}

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef, CFIndex /*capacity*/,
                                           CFArrayRef array) {
  return newCopy(array, true);
}

CFIndex CFArrayGetCount(CFArrayRef array) { return ns(array).count; }

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
  return [ns(array) objectAtIndex:index];
}

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values) {
  [ns(array) getObjects:(id *)values range:ns(range)];
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range,
                                    const void *value) {
  Callbacks callbacks = callbacksOf(array);
  for (CFIndex i = range.location; i < range.location + range.length; i++)
    if (callbacks.equal(value, CFArrayGetValueAtIndex(array, i)))
      return i;
  return kCFNotFound;
}

CFIndex CFArrayGetLastIndexOfValue(CFArrayRef array, CFRange range,
                                   const void *value) {
  Callbacks callbacks = callbacksOf(array);
  for (CFIndex i = range.location + range.length; i-- > range.location;)
    if (callbacks.equal(value, CFArrayGetValueAtIndex(array, i)))
      return i;
  return kCFNotFound;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range,
                             const void *value) {
  return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

CFIndex CFArrayGetCountOfValue(CFArrayRef array, CFRange range,
                               const void *value) {
  Callbacks callbacks = callbacksOf(array);
  CFIndex count = 0;
  for (const void *candidate : valuesOf(array, range))
    count += callbacks.equal(value, candidate);
  return count;
}

CFIndex CFArrayBSearchValues(CFArrayRef array, CFRange range, const void *value,
                             CFComparatorFunction comparator, void *context) {
  CFIndex low = range.location, high = low + range.length;
  while (low < high) {
    CFIndex middle = low + (high - low) / 2;
    if (comparator(CFArrayGetValueAtIndex(array, middle), value, context) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range,
                          CFArrayApplierFunction applier, void *context) {
  for (CFIndex i = 0; i < range.length; i++)
    applier(CFArrayGetValueAtIndex(array, range.location + i), context);
}

void CFArrayReplaceValues(CFMutableArrayRef array, CFRange range,
                          const void **values, CFIndex count) {
  __NSCFArray *own = withCallbacks(array);
  if (!own) {
    NSArray *objects = [[NSArray alloc] initWithObjects:(const id *)values
                                                  count:count];
    [ns(array) replaceObjectsInRange:ns(range) withObjectsFromArray:objects];
    [objects release];
    return;
  }
  requireMutable(own, @selector(replaceObjectsInRange:withObjectsFromArray:),
                 own->_isMutable);
  Pointers removed = valuesOf(array, range), added(values, values + count);
  for (const void *&value : added)
    value = own->_callbacks.retain(value);
  auto place = own->_values.begin() + range.location;
  if (count == range.length)
    std::copy(added.begin(), added.end(), place);
  else
    own->_values.insert(own->_values.erase(place, place + range.length),
                        added.begin(), added.end());
  for (const void *value : removed)
    own->_callbacks.release(value);
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
  CFArrayInsertValueAtIndex(array, CFArrayGetCount(array), value);
}

void CFArrayAppendArray(CFMutableArrayRef array, CFArrayRef other,
                        CFRange range) {
  CFArrayReplaceValues(array, {CFArrayGetCount(array), 0},
                       valuesOf(other, range).data(), range.length);
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index,
                               const void *value) {
  [ns(array) insertObject:(id)value atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index,
                            const void *value) {
  if (index == CFArrayGetCount(array))
    CFArrayAppendValue(array, value);
  else
    [ns(array) replaceObjectAtIndex:index withObject:(id)value];
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
  [ns(array) removeObjectAtIndex:index];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) {
  CFArrayReplaceValues(array, {0, CFArrayGetCount(array)}, nullptr, 0);
}

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef array, CFIndex first,
                                    CFIndex second) {
  [ns(array) exchangeObjectAtIndex:first withObjectAtIndex:second];
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range,
                       CFComparatorFunction comparator, void *context) {
  Pointers values = valuesOf(array, range);
  auto compare = [&](const void *first, const void *second) {
    return comparator(first, second, context);
  };
  // Unlike std::sort, this stays in bounds whatever the comparator says.
  if (!values.empty())
    qsort_r(
        values.data(), values.size(), sizeof(void *),
        [](const void *first, const void *second, void *closure) {
          return int((*static_cast<decltype(compare) *>(closure))(
              *static_cast<const void *const *>(first),
              *static_cast<const void *const *>(second)));
        },
        &compare);
  CFArrayReplaceValues(array, range, values.data(), range.length);
}
