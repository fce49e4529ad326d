// NSMethodSignature, and how NSObject finds one.

#import "Invocation/Signature.h"
#import "Support/Immortal.h"
#import "Support/Raise.h"
#include <cstdlib>
#include <map>
#include <mutex>
#import <objc/runtime.h>

using namespace foundation;

[[noreturn]] static void raiseUnsupported(const char *caller,
                                          const char *encoding) {
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString stringWithFormat:@"%s: unsupported type encoding '%s'", caller,
                                 encoding]);
}

const char *NSGetSizeAndAlignment(const char *encoding, NSUInteger *size,
                                  NSUInteger *alignment) {
  const char *rest = encoding;
  std::optional<objcabi::EncodedType> type = objcabi::readType(rest);
  if (!type || !type->hasLayout)
    raiseUnsupported("NSGetSizeAndAlignment()", encoding);
  if (size)
    *size = type->size;
  if (alignment)
    *alignment = type->alignment;
  return rest;
}

@interface NSMethodSignature () {
@public
  Signature _signature;
}
@end

Signature &Signature::of(NSMethodSignature *object) {
  return object->_signature;
}

Signature &Signature::forTypes(const char *types) {
  static std::mutex mutex;
  static auto *known = new std::map<std::string, Signature *, std::less<>>;
  // Sent outside the lock, since the first message runs +initialize.
  Class cls = [NSMethodSignature self];
  {
    std::lock_guard<std::mutex> guard(mutex);
    auto entry = known->find(std::string_view(types));
    if (entry != known->end())
      return *entry->second;
    if (std::unique_ptr<CallLayout> layout = CallLayout::parse(types)) {
      NSMethodSignature *object = class_createInstance(cls, 0);
      Signature &signature = of(object);
      signature.otherLayout =
          CallLayout::parse(types, !layout->usesStret()).release();
      signature.layout = layout.release();
      signature.object = object;
      known->emplace(types, &signature);
      return signature;
    }
  }
  raiseUnsupported("+[NSMethodSignature signatureWithObjCTypes:]", types);
}

const Slot &foundation::requireLocated(const Slot &slot, id receiver,
                                       SEL method) {
  if (!slot.isLocated)
    raiseInMethod(NSInvalidArgumentException, receiver, method,
                  @"the method's encoding does not say how its '%s' is passed, "
                  @"since it omits vectors and the types of bit-fields",
                  slot.encoding.empty() ? "vector" : slot.encoding.c_str());
  return slot;
}

void foundation::makeCall(CallFrame &frame, IMP function, id receiver,
                          SEL method) {
  if (!frame.canBeCalled())
    raiseInMethod(NSInvalidArgumentException, receiver, method,
                  @"this runtime has no assembly, and can only forward a call "
                  @"with one of these types, not make it from its encoding");
  frame.call(function);
}

@implementation NSMethodSignature

IMMORTAL_OBJECT_METHODS

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types {
  return Signature::forTypes(types ? types : "").object;
}

- (instancetype)init {
  object_dispose(self);
  return nil;
}

- (NSUInteger)numberOfArguments {
  return _signature.layout->argumentCount();
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
  if (index >= self.numberOfArguments)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"index (%lu) out of bounds [0, %ld]", index,
                  self.numberOfArguments - 1);
  return _signature.layout->argument(index).encoding.c_str();
}

- (NSUInteger)frameLength {
  return _signature.layout->frameSize();
}

- (const char *)methodReturnType {
  return _signature.layout->result().encoding.c_str();
}

- (NSUInteger)methodReturnLength {
  return _signature.layout->result().size;
}

- (BOOL)isOneway {
  return self.methodReturnType[0] == 'V';
}

/// The types without their frame offsets.
static std::string joinedTypes(const CallLayout &layout) {
  std::string types = layout.result().encoding;
  for (size_t i = 0; i < layout.argumentCount(); i++)
    types += layout.argument(i).encoding;
  return types;
}

- (NSUInteger)hash {
  return self.numberOfArguments;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSMethodSignature class]] &&
         joinedTypes(*_signature.layout) ==
             joinedTypes(*Signature::of(other).layout);
}

// Hooking libraries search for this wording to choose _objc_msgForward_stret.
- (NSString *)debugDescription {
  return
      [NSString stringWithFormat:@"%@\n    types = %s\n    number of arguments "
                                 @"= %lu\n    is special struct return? %s",
                                 self.description,
                                 joinedTypes(*_signature.layout).c_str(),
                                 self.numberOfArguments,
                                 _signature.layout->usesStret() ? "YES" : "NO"];
}

@end

static const char *typesInProtocols(Class cls, SEL selector,
                                    BOOL isInstanceMethod) {
  const char *types = nullptr;
  Protocol **protocols = class_copyProtocolList(cls, nullptr);
  for (Protocol **protocol = protocols; protocol && *protocol && !types;
       protocol++) {
    types = protocol_getMethodDescription(*protocol, selector, YES,
                                          isInstanceMethod)
                .types;
    if (!types)
      types = protocol_getMethodDescription(*protocol, selector, NO,
                                            isInstanceMethod)
                  .types;
  }
  std::free(protocols);
  return types;
}

/// A method that the class only promises, in a protocol, has a signature too.
static NSMethodSignature *findSignature(Class cls, SEL selector,
                                        BOOL isInstanceMethod) {
  if (!selector)
    return nil;
  Method method = isInstanceMethod ? class_getInstanceMethod(cls, selector)
                                   : class_getClassMethod(cls, selector);
  const char *types = method ? method_getTypeEncoding(method) : nullptr;
  for (; cls && !types; cls = class_getSuperclass(cls))
    types = typesInProtocols(cls, selector, isInstanceMethod);
  return types && *types ? Signature::forTypes(types).object : nil;
}

// The runtime's NSObject has placeholders for these.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSMethodSignature)

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return findSignature(object_getClass(self), selector, YES);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return findSignature(self, selector, NO);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
  return findSignature(self, selector, YES);
}

@end
