// In C++, because Objective-C has no constant expression for a class.

#include <CoreFoundation/CFBase.h>
#include <objc/objc.h>
#include <stdlib.h>

extern objc_class allocatorClass asm("OBJC_CLASS_$___NSCFStaticAllocator");

/// The layout of __NSCFAllocator.
struct __CFAllocator {
  Class isa;
  CFAllocatorContext context;
};

static constexpr CFAllocatorContext mallocContext() {
  CFAllocatorContext context{};
  context.allocate = [](CFIndex size, CFOptionFlags, void *) {
    return malloc(size);
  };
  context.reallocate = [](void *memory, CFIndex size, CFOptionFlags, void *) {
    return realloc(memory, size);
  };
  context.deallocate = [](void *memory, void *) { free(memory); };
  return context;
}

static constinit __CFAllocator mallocAllocator = {&allocatorClass,
                                                  mallocContext()};
static constinit __CFAllocator nullAllocator = {&allocatorClass, {}};

const CFAllocatorRef kCFAllocatorDefault = nullptr;
const CFAllocatorRef kCFAllocatorSystemDefault = &mallocAllocator;
const CFAllocatorRef kCFAllocatorMalloc = &mallocAllocator;
const CFAllocatorRef kCFAllocatorMallocZone = &mallocAllocator;
const CFAllocatorRef kCFAllocatorNull = &nullAllocator;
