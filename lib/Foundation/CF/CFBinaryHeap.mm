#import "CF/Callbacks.h"
#include <algorithm>
#include <utility>

using namespace foundation;

@interface __NSCFBinaryHeap : NSObject {
@public
  CFBinaryHeapCallBacks _callbacks;
  CFBinaryHeapCompareContext _context;
  Pointers _values;
}
@end

@implementation __NSCFBinaryHeap

- (void)dealloc {
  CFBinaryHeapRemoveAllValues(cf(self));
  if (_context.release)
    _context.release(_context.info);
  [super dealloc];
}

@end

DEFINE_CF_TYPE(CFBinaryHeap, __NSCFBinaryHeap)

static __NSCFBinaryHeap *ns(CFBinaryHeapRef heap) {
  return (__NSCFBinaryHeap *)heap;
}

/// The standard library's heaps have the greatest on top.
static auto isGreater(CFBinaryHeapRef heap) {
  return
      [compare = ns(heap)->_callbacks.compare,
       info = ns(heap)->_context.info](const void *first, const void *second) {
        return compare ? compare(first, second, info) > 0 : first > second;
      };
}

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef, CFIndex /*capacity*/,
                                   const CFBinaryHeapCallBacks *callbacks,
                                   const CFBinaryHeapCompareContext *context) {
  __NSCFBinaryHeap *heap = [__NSCFBinaryHeap new];
  if (callbacks)
    heap->_callbacks = *callbacks;
  if (context)
    heap->_context = *context;
  if (context && context->retain)
    heap->_context.info = const_cast<void *>(context->retain(context->info));
  return cf(heap);
}

CFBinaryHeapRef CFBinaryHeapCreateCopy(CFAllocatorRef allocator,
                                       CFIndex capacity, CFBinaryHeapRef heap) {
  CFBinaryHeapRef copy = CFBinaryHeapCreate(
      allocator, capacity, &ns(heap)->_callbacks, &ns(heap)->_context);
  for (const void *value : ns(heap)->_values)
    CFBinaryHeapAddValue(copy, value);
  return copy;
}

CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap) {
  return ns(heap)->_values.size();
}

CFIndex CFBinaryHeapGetCountOfValue(CFBinaryHeapRef heap, const void *value) {
  auto greater = isGreater(heap);
  CFIndex count = 0;
  for (const void *candidate : ns(heap)->_values)
    count += !greater(value, candidate) && !greater(candidate, value);
  return count;
}

Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, const void *value) {
  return CFBinaryHeapGetCountOfValue(heap, value) != 0;
}

const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap) {
  return CFBinaryHeapGetCount(heap) ? ns(heap)->_values.front() : nullptr;
}

Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap,
                                        const void **value) {
  if (value && CFBinaryHeapGetCount(heap))
    *value = CFBinaryHeapGetMinimum(heap);
  return CFBinaryHeapGetCount(heap) != 0;
}

void CFBinaryHeapGetValues(CFBinaryHeapRef heap, const void **values) {
  Pointers sorted = ns(heap)->_values;
  std::sort_heap(sorted.begin(), sorted.end(), isGreater(heap));
  std::reverse_copy(sorted.begin(), sorted.end(), values);
}

void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap,
                               CFBinaryHeapApplierFunction applier,
                               void *context) {
  Pointers values(CFBinaryHeapGetCount(heap));
  CFBinaryHeapGetValues(heap, values.data());
  for (const void *value : values)
    applier(value, context);
}

void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value) {
  Pointers &values = ns(heap)->_values;
  values.push_back(Callbacks(&ns(heap)->_callbacks).retain(value));
  std::push_heap(values.begin(), values.end(), isGreater(heap));
}

void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap) {
  Pointers &values = ns(heap)->_values;
  if (values.empty())
    return;
  std::pop_heap(values.begin(), values.end(), isGreater(heap));
  const void *removed = values.back();
  values.pop_back();
  Callbacks(&ns(heap)->_callbacks).release(removed);
}

void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap) {
  for (const void *removed : std::exchange(ns(heap)->_values, {}))
    Callbacks(&ns(heap)->_callbacks).release(removed);
}
