#import "Pointers/Policy.h"
#import "Support/Raise.h"
#include <cstdlib>
#include <cstring>
#import <objc/objc-internal.h>
#include <string_view>

namespace foundation {

using Size = Policy::Size;

static id asObject(Item item) { return (id)item; }

static id *asWeakSlot(Item *slot) { return (id *)slot; }

static NSPointerFunctionsOptions memoryOf(const Policy &policy) {
  return policy.options & 0xff;
}

static NSPointerFunctionsOptions personalityOf(const Policy &policy) {
  return policy.options & 0xff00;
}

static bool isForObjects(const Policy &policy) {
  return personalityOf(policy) == NSPointerFunctionsObjectPersonality ||
         personalityOf(policy) == NSPointerFunctionsObjectPointerPersonality;
}

/// Whether an item points to bytes of a known size.
static bool isForBytes(const Policy &policy) {
  return personalityOf(policy) == NSPointerFunctionsCStringPersonality ||
         personalityOf(policy) == NSPointerFunctionsStructPersonality;
}

static std::string_view bytesAt(Item item, Size size) {
  if (!size)
    raiseWithReason(NSInvalidArgumentException,
                    @"*** These pointer functions need a sizeFunction");
  return {static_cast<const char *>(item), size(item)};
}

/// Returns false for a personality that there is not.
static bool choosePersonality(Policy &policy) {
  policy.hashFunction = [](Item item, Size) {
    return reinterpret_cast<NSUInteger>(item);
  };
  policy.isEqualFunction = [](Item a, Item b, Size) -> BOOL { return a == b; };
  policy.descriptionFunction = [](Item item) -> NSString * {
    return [NSString stringWithFormat:@"%p", item];
  };
  if (isForObjects(policy))
    policy.descriptionFunction = [](Item item) {
      return [asObject(item) description];
    };
  if (isForBytes(policy)) {
    policy.hashFunction = [](Item item, Size size) {
      return std::hash<std::string_view>()(bytesAt(item, size));
    };
    policy.isEqualFunction = [](Item a, Item b, Size size) -> BOOL {
      return bytesAt(a, size) == bytesAt(b, size);
    };
  }
  switch (personalityOf(policy)) {
  case NSPointerFunctionsObjectPersonality:
    policy.hashFunction = [](Item item, Size) { return [asObject(item) hash]; };
    policy.isEqualFunction = [](Item a, Item b, Size) {
      return [asObject(a) isEqual:asObject(b)];
    };
    break;
  case NSPointerFunctionsCStringPersonality:
    policy.sizeFunction = [](Item item) {
      return std::strlen(static_cast<const char *>(item)) + 1;
    };
    policy.descriptionFunction = [](Item item) -> NSString * {
      return [NSString stringWithFormat:@"%s", static_cast<const char *>(item)];
    };
    break;
  case NSPointerFunctionsIntegerPersonality:
    policy.descriptionFunction = [](Item item) -> NSString * {
      return [NSString stringWithFormat:@"%ld", reinterpret_cast<long>(item)];
    };
    break;
  }
  return personalityOf(policy) <= NSPointerFunctionsIntegerPersonality;
}

template <void *(*Allocate)(NSUInteger)>
static void *acquireBytes(Item item, Size size, BOOL shouldCopy) {
  if (!shouldCopy)
    return const_cast<void *>(item);
  size_t length = bytesAt(item, size).size();
  return std::memcpy(Allocate(length), item, length);
}

static void useMalloc(Policy &policy) {
  if (isForBytes(policy))
    policy.acquireFunction = acquireBytes<std::malloc>;
  policy.relinquishFunction = [](Item item, Size) {
    std::free(const_cast<void *>(item));
  };
}

/// Returns false if the memory option does not go with the personality.
static bool chooseMemory(Policy &policy) {
  if (policy.holdsIntegers())
    return memoryOf(policy) == NSPointerFunctionsOpaqueMemory;
  switch (memoryOf(policy)) {
  case NSPointerFunctionsStrongMemory:
    if (isForObjects(policy)) {
      policy.acquireFunction = [](Item item, Size, BOOL shouldCopy) -> void * {
        return shouldCopy ? [asObject(item) copyWithZone:nullptr]
                          : [asObject(item) retain];
      };
      policy.relinquishFunction = [](Item item, Size) {
        [asObject(item) release];
      };
    } else if (isForBytes(policy) &&
               policy.options & NSPointerFunctionsCopyIn) {
      useMalloc(policy);
    }
    return true;
  case NSPointerFunctionsOpaqueMemory:
  case NSPointerFunctionsZeroingWeakMemory:
  case NSPointerFunctionsWeakMemory:
    return true;
  case NSPointerFunctionsMallocMemory:
    useMalloc(policy);
    return !isForObjects(policy);
  case NSPointerFunctionsMachVirtualMemory:
    policy.acquireFunction = acquireBytes<NSAllocateMemoryPages>;
    policy.relinquishFunction = [](Item item, Size size) {
      NSDeallocateMemoryPages(const_cast<void *>(item),
                              bytesAt(item, size).size());
    };
    return !isForObjects(policy);
  default:
    return false;
  }
}

std::optional<Policy> Policy::forOptions(NSPointerFunctionsOptions options) {
  Policy policy = {options};
  if (!choosePersonality(policy) || !chooseMemory(policy))
    return std::nullopt;
  return policy;
}

Policy Policy::forOptions(NSPointerFunctionsOptions options, id receiver,
                          SEL method) {
  if (std::optional<Policy> policy = forOptions(options))
    return *policy;
  raiseInMethod(NSInvalidArgumentException, [receiver autorelease], method,
                @"unsupported options %#lx", options);
}

// Only an object can be referred to weakly.
bool Policy::isWeak() const {
  return (memoryOf(*this) == NSPointerFunctionsWeakMemory ||
          memoryOf(*this) == NSPointerFunctionsZeroingWeakMemory) &&
         !isForBytes(*this);
}

bool Policy::holdsLiveObjects() const {
  return isWeak() || (isForObjects(*this) &&
                      memoryOf(*this) == NSPointerFunctionsStrongMemory);
}

bool Policy::holdsIntegers() const {
  return personalityOf(*this) == NSPointerFunctionsIntegerPersonality;
}

void Policy::acquire(Item *slot, Item item) const {
  if (isWeak()) {
    objc_initWeakOrNil(asWeakSlot(slot), asObject(item));
    return;
  }
  if (callbacks.retain)
    callbacks.retain(callbacks.table, item);
  *slot = item && acquireFunction
              ? acquireFunction(item, sizeFunction,
                                bool(options & NSPointerFunctionsCopyIn))
              : item;
}

void Policy::relinquish(Item *slot) const {
  if (isWeak())
    objc_destroyWeak(asWeakSlot(slot));
  else if (callbacks.release)
    callbacks.release(callbacks.table, const_cast<void *>(*slot));
  else if (*slot && relinquishFunction)
    relinquishFunction(*slot, sizeFunction);
}

Item Policy::load(Item *slot) const {
  return isWeak() ? objc_loadWeak(asWeakSlot(slot)) : *slot;
}

bool Policy::isDead(Item *slot) const {
  if (!isWeak())
    return false;
  id object = objc_loadWeakRetained(asWeakSlot(slot));
  [object release];
  return !object;
}

bool Policy::holds(Item *slot, Item item) const {
  if (!isWeak())
    return match(item, *slot);
  id object = objc_loadWeakRetained(asWeakSlot(slot));
  @try {
    return object && match(item, object);
  } @finally {
    [object release];
  }
}

NSUInteger Policy::hash(Item item) const {
  if (callbacks.hash)
    return callbacks.hash(callbacks.table, item);
  return item && hashFunction ? hashFunction(item, sizeFunction)
                              : reinterpret_cast<NSUInteger>(item);
}

bool Policy::match(Item a, Item b) const {
  if (a == b)
    return true;
  if (callbacks.isEqual)
    return callbacks.isEqual(callbacks.table, a, b);
  return a && b && isEqualFunction && isEqualFunction(a, b, sizeFunction);
}

NSString *Policy::describe(Item item) const {
  NSString *text = callbacks.describe
                       ? callbacks.describe(callbacks.table, item)
                   : descriptionFunction ? descriptionFunction(item)
                                         : nil;
  return text ?: [NSString stringWithFormat:@"%p", item];
}

} // namespace foundation
