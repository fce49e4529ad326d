#import "KeyValue/NotifyingSubclass.h"
#import "Invocation/Signature.h"
#import "KeyValue/Accessors.h"
#import "KeyValue/Observance.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>
#include <map>
#include <mutex>
#import <objc/objc-internal.h>

using namespace foundation;

// Invocation has these, for the methods that no plainer function fits.
extern "C" void _NSSetValueAndNotify();
extern "C" void _NSSetValueAndNotify_stret();

namespace {

/// What one of a method's arguments says about the change that it makes.
enum class Detail { None, Key, Index, Indexes, Member, Members };

struct Mutator {
  const char *pattern;
  Detail detail;
  unsigned argument;
  /// An NSKeyValueChange or an NSKeyValueSetMutationKind.
  NSUInteger kind;
};

constexpr Mutator setter = {nullptr, Detail::None, 0, 0};
constexpr Mutator entrySetter = {nullptr, Detail::Key, 3, 0};
constexpr Mutator entryRemover = {nullptr, Detail::Key, 2, 0};
constexpr Mutator collectionMutators[] = {
    {"insertObject:in<Key>AtIndex:", Detail::Index, 3,
     NSKeyValueChangeInsertion},
    {"insert<Key>:atIndexes:", Detail::Indexes, 3, NSKeyValueChangeInsertion},
    {"removeObjectFrom<Key>AtIndex:", Detail::Index, 2,
     NSKeyValueChangeRemoval},
    {"remove<Key>AtIndexes:", Detail::Indexes, 2, NSKeyValueChangeRemoval},
    {"replaceObjectIn<Key>AtIndex:withObject:", Detail::Index, 2,
     NSKeyValueChangeReplacement},
    {"replace<Key>AtIndexes:with<Key>:", Detail::Indexes, 2,
     NSKeyValueChangeReplacement},
    {"add<Key>Object:", Detail::Member, 2, NSKeyValueUnionSetMutation},
    {"add<Key>:", Detail::Members, 2, NSKeyValueUnionSetMutation},
    {"remove<Key>Object:", Detail::Member, 2, NSKeyValueMinusSetMutation},
    {"remove<Key>:", Detail::Members, 2, NSKeyValueMinusSetMutation},
    {"intersect<Key>:", Detail::Members, 2, NSKeyValueIntersectSetMutation},
};

/// One overridden method. Never freed, as classes are not.
struct Interception {
  const Signature *signature;
  Class original;
  Mutator mutator;
  NSString *key;
};

struct Tables {
  std::mutex mutex;
  /// By the original class, which outlasts an object's stay in the subclass.
  std::map<Class, Class> subclasses;
  std::map<std::pair<Class, SEL>, Interception> interceptions;
};

Tables &tables() {
  static Tables *shared = new Tables;
  return *shared;
}

const Interception &interceptionOf(id object, SEL selector) {
  {
    std::lock_guard<std::mutex> guard(tables().mutex);
    for (Class cls = object_getClass(object); cls;
         cls = class_getSuperclass(cls)) {
      auto entry = tables().interceptions.find({cls, selector});
      if (entry != tables().interceptions.end())
        return entry->second;
    }
  }
  raiseInMethod(NSInternalInconsistencyException, object, selector,
                @"an observed setter was called by another name");
}

/// A setter that takes a `Value` and returns nothing.
template <class Value>
[[gnu::always_inline]] inline void setAndNotify(id object, SEL selector,
                                                Value value) {
  const Interception &interception = interceptionOf(object, selector);
  [object willChangeValueForKey:interception.key];
  reinterpret_cast<void (*)(id, SEL, Value)>(class_getMethodImplementation(
      interception.original, selector))(object, selector, value);
  [object didChangeValueForKey:interception.key];
}

// Under Apple's names, which people look for in a debugger.
#define PLAIN_SETTERS(X)                                                       \
  X('@', id, _NSSetObjectValueAndNotify)                                       \
  X('B', bool, _NSSetBoolValueAndNotify)                                       \
  X('c', signed char, _NSSetCharValueAndNotify)                                \
  X('C', unsigned char, _NSSetUnsignedCharValueAndNotify)                      \
  X('s', short, _NSSetShortValueAndNotify)                                     \
  X('S', unsigned short, _NSSetUnsignedShortValueAndNotify)                    \
  X('i', int, _NSSetIntValueAndNotify)                                         \
  X('I', unsigned, _NSSetUnsignedIntValueAndNotify)                            \
  X('q', long long, _NSSetLongLongValueAndNotify)                              \
  X('Q', unsigned long long, _NSSetUnsignedLongLongValueAndNotify)             \
  X('f', float, _NSSetFloatValueAndNotify)                                     \
  X('d', double, _NSSetDoubleValueAndNotify)

#define DEFINE_SETTER(code, Value, name)                                       \
  extern "C" void name(id object, SEL selector, Value value) {                 \
    setAndNotify(object, selector, value);                                     \
  }
PLAIN_SETTERS(DEFINE_SETTER)

IMP overrideFor(const CallLayout &layout, Mutator mutator) {
  if (mutator.detail == Detail::None && layout.argumentCount() == 3 &&
      layout.result().code == 'v') {
#define CHOOSE_SETTER(typeCode, Value, name)                                   \
  if (layout.argument(2).code == typeCode)                                     \
    return reinterpret_cast<IMP>(name);
    PLAIN_SETTERS(CHOOSE_SETTER)
  }
  return layout.usesStret() ? _NSSetValueAndNotify_stret : _NSSetValueAndNotify;
}

void callAndNotify(const IncomingCall &call) {
  id object = (id)call.pointerArgument(0);
  SEL selector = (SEL)call.pointerArgument(1);
  const Interception &interception = interceptionOf(object, selector);
  CallFrame frame(interception.signature->layoutOf(call), call);
  Detail detail = interception.mutator.detail;
  const Slot &argument = frame.layout.argument(interception.mutator.argument);
  id subject = frame.get<id>(argument);
  if (detail == Detail::Index)
    subject = [NSIndexSet indexSetWithIndex:frame.get<NSUInteger>(argument)];
  else if (detail == Detail::Member)
    subject = [NSSet setWithObjects:subject, nil];

  auto callOriginal = [&] {
    frame.call(class_getMethodImplementation(interception.original, selector));
    frame.returnToCaller(call);
  };
  NSString *key =
      detail == Detail::Key ? [[subject retain] autorelease] : interception.key;
  if (detail == Detail::Index || detail == Detail::Indexes) {
    auto kind = static_cast<NSKeyValueChange>(interception.mutator.kind);
    [object willChange:kind valuesAtIndexes:subject forKey:key];
    callOriginal();
    [object didChange:kind valuesAtIndexes:subject forKey:key];
  } else if (detail == Detail::Member ||
             (detail == Detail::Members &&
              [subject isKindOfClass:[NSSet class]])) {
    auto kind =
        static_cast<NSKeyValueSetMutationKind>(interception.mutator.kind);
    [object willChangeValueForKey:key
                  withSetMutation:kind
                     usingObjects:subject];
    callOriginal();
    [object didChangeValueForKey:key withSetMutation:kind usingObjects:subject];
  } else if (detail == Detail::Members) {
    callOriginal(); // Only the name was that of a set's accessor.
  } else {
    [object willChangeValueForKey:key];
    callOriginal();
    [object didChangeValueForKey:key];
  }
}

/// Nil if there is none among the object's classes.
Class notifyingSubclassOf(id object) {
  Class subclass = Nil;
  for (Class cls = object_getClass(object);
       class_respondsToSelector(cls, @selector(_isKVOA));
       cls = class_getSuperclass(cls))
    subclass = cls;
  return subclass;
}

IMP originalMethod(id object, SEL selector) {
  return class_getMethodImplementation(_NSUnobservedClass(object), selector);
}

/// As Apple's does, it asks the class that the object had, and not the object.
Class _NSKVOClass(id object, SEL) { return [_NSUnobservedClass(object) class]; }

void _NSKVODeallocate(id object, SEL selector) {
  auto dealloc =
      reinterpret_cast<void (*)(id, SEL)>(originalMethod(object, selector));
  _NSDeallocateObserved(object, ^{
    dealloc(object, selector);
  });
}

BOOL _NSKVOIsAutonotifying(id, SEL) { return YES; }

Class makeSubclass(Class original) {
  std::string name = std::string("NSKVONotifying_") + class_getName(original);
  Class subclass = objc_allocateClassPair(original, name.c_str(), 0);
  if (!subclass)
    return Nil;
  class_addMethod(subclass, @selector(_isKVOA),
                  reinterpret_cast<IMP>(_NSKVOIsAutonotifying), "c@:");
  class_addMethod(subclass, @selector(dealloc),
                  reinterpret_cast<IMP>(_NSKVODeallocate), "v@:");
  class_addMethod(subclass, @selector(class),
                  reinterpret_cast<IMP>(_NSKVOClass), "#@:");
  objc_registerClassPair(subclass);
  return subclass;
}

void intercept(Class subclass, SEL selector, Mutator mutator, NSString *key) {
  if (!selector)
    return;
  Class original = class_getSuperclass(subclass);
  const char *types =
      method_getTypeEncoding(class_getInstanceMethod(original, selector));
  const Signature &signature =
      Signature::forTypes(types && *types ? types : "v@:@");
  const CallLayout &layout = *signature.layout;
  if (mutator.argument >= layout.argumentCount())
    return;
  const Slot &subject = layout.argument(mutator.argument);
  if (mutator.detail == Detail::Index ? subject.size != sizeof(NSUInteger)
                                      : !subject.isObject)
    return;

  NSString *ownKey = [[key copy] autorelease];
  std::lock_guard<std::mutex> guard(tables().mutex);
  auto [entry, isNew] = tables().interceptions.try_emplace(
      {original, selector},
      Interception{&signature, original, mutator, ownKey});
  if (!isNew)
    return;
  [ownKey retain];
  class_addMethod(subclass, selector, overrideFor(layout, mutator), types);
}

} // namespace

extern "C" __attribute__((visibility("hidden"))) void
_NSCallAndNotify(std::byte *registers, const std::byte *stack, bool isStret) {
  callAndNotify({registers, stack, isStret});
}

Class _NSUnobservedClass(id object) {
  Class subclass = notifyingSubclassOf(object);
  return subclass ? class_getSuperclass(subclass) : object_getClass(object);
}

void _NSEnterNotifyingSubclass(id object) {
  if (object_isClass(object) || _objc_isTaggedPointer(object) ||
      notifyingSubclassOf(object))
    return;
  Class original = object_getClass(object), subclass;
  {
    std::lock_guard<std::mutex> guard(tables().mutex);
    Class &known = tables().subclasses[original];
    subclass = known ? known : (known = makeSubclass(original));
  }
  if (subclass)
    object_setClass(object, subclass);
  else
    NSLog(@"KVO failed to allocate class pair for name NSKVONotifying_%s, "
          @"automatic key-value observing will not work for this class",
          class_getName(original));
}

void _NSLeaveNotifyingSubclass(id object) {
  Class cls = object_getClass(object);
  if (cls == notifyingSubclassOf(object))
    object_setClass(object, class_getSuperclass(cls));
}

void _NSInterceptKey(id object, NSString *key) {
  Class subclass = notifyingSubclassOf(object);
  if (!subclass)
    return;
  if ([object isKindOfClass:[NSMutableDictionary class]]) {
    intercept(subclass, @selector(setObject:forKey:), entrySetter, nil);
    intercept(subclass, @selector(removeObjectForKey:), entryRemover, nil);
    return;
  }
  Class original = class_getSuperclass(subclass);
  intercept(subclass, _NSKeySetter(original, key), setter, key);
  for (const Mutator &mutator : collectionMutators)
    intercept(subclass, _NSKeyMethod(original, mutator.pattern, key), mutator,
              key);
}
