#import "Base/CFType.h"
#import "Support/Immortal.h"
#include <stdlib.h>

@interface __NSCFAllocator : NSObject {
@public
  CFAllocatorContext _context;
}
@end

@implementation __NSCFAllocator

- (void)dealloc {
  if (_context.release)
    _context.release(_context.info);
  [super dealloc];
}

- (NSString *)description {
  return _context.copyDescription
             ? CFBridgingRelease(_context.copyDescription(_context.info))
             : [super description];
}

@end

DEFINE_CF_TYPE(CFAllocator, __NSCFAllocator)

@interface __NSCFStaticAllocator : __NSCFAllocator
@end

@implementation __NSCFStaticAllocator
IMMORTAL_OBJECT_METHODS
@end

static CFAllocatorContext &contextOf(CFAllocatorRef allocator) {
  return ((__NSCFAllocator *)(allocator ?: kCFAllocatorSystemDefault))
      ->_context;
}

CFAllocatorRef CFAllocatorGetDefault(void) { return kCFAllocatorSystemDefault; }

CFAllocatorRef CFGetAllocator(CFTypeRef) { return kCFAllocatorSystemDefault; }

CFAllocatorRef CFAllocatorCreate(CFAllocatorRef, CFAllocatorContext *context) {
  __NSCFAllocator *allocator = [__NSCFAllocator new];
  allocator->_context = *context;
  if (context->retain)
    allocator->_context.info =
        const_cast<void *>(context->retain(context->info));
  return (CFAllocatorRef)allocator;
}

void CFAllocatorGetContext(CFAllocatorRef allocator,
                           CFAllocatorContext *context) {
  *context = contextOf(allocator);
}

void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size,
                          CFOptionFlags hint) {
  CFAllocatorContext &context = contextOf(allocator);
  return size > 0 && context.allocate
             ? context.allocate(size, hint, context.info)
             : nullptr;
}

void *CFAllocatorReallocate(CFAllocatorRef allocator, void *memory,
                            CFIndex size, CFOptionFlags hint) {
  if (!memory)
    return CFAllocatorAllocate(allocator, size, hint);
  if (size <= 0) {
    CFAllocatorDeallocate(allocator, memory);
    return nullptr;
  }
  CFAllocatorContext &context = contextOf(allocator);
  return context.reallocate
             ? context.reallocate(memory, size, hint, context.info)
             : nullptr;
}

void CFAllocatorDeallocate(CFAllocatorRef allocator, void *memory) {
  CFAllocatorContext &context = contextOf(allocator);
  if (memory && context.deallocate)
    context.deallocate(memory, context.info);
}

CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef allocator,
                                           CFIndex size, CFOptionFlags hint) {
  CFAllocatorContext &context = contextOf(allocator);
  return context.preferredSize
             ? MAX(size, context.preferredSize(size, hint, context.info))
             : size;
}
