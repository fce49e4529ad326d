#import "KeyValue/NotifyingSubclass.h"
#import "Invocation/Signature.h"
#import "KeyValue/Accessors.h"
#import "KeyValue/Observance.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>
#include <map>
#include <mutex>

using namespace foundation;

// In ClosureEntries.S. The implementation of every overriding setter.
extern "C" void _NSSetValueAndNotify();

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
    {"add<Key>Object:", Detail::Member, 2, NSKeyValueUnionSetMutation},
    {"add<Key>:", Detail::Members, 2, NSKeyValueUnionSetMutation},
    {"remove<Key>Object:", Detail::Member, 2, NSKeyValueMinusSetMutation},
    {"remove<Key>:", Detail::Members, 2, NSKeyValueMinusSetMutation},
};

/// One overridden method. Never freed, as classes are not.
struct Interception {
  /// First, so that libffi's pointer to the closure is also one to this.
  ffi_go_closure closure;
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

void callAndNotify(ffi_cif *cif, void *result, void **arguments,
                   void *closure) {
  const Interception &interception = *static_cast<Interception *>(closure);
  id object = *static_cast<id *>(arguments[0]);
  SEL selector = *static_cast<SEL *>(arguments[1]);
  Detail detail = interception.mutator.detail;
  void *argument = arguments[interception.mutator.argument];
  id subject = *static_cast<id *>(argument);
  if (detail == Detail::Index)
    subject =
        [NSIndexSet indexSetWithIndex:*static_cast<NSUInteger *>(argument)];
  else if (detail == Detail::Member)
    subject = [NSSet setWithObjects:subject, nil];

  auto callOriginal = [&] {
    ffi_call(cif,
             class_getMethodImplementation(interception.original, selector),
             result, arguments);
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

Class _NSKVOClass(id object, SEL selector) {
  Class stated = reinterpret_cast<Class (*)(id, SEL)>(
      originalMethod(object, selector))(object, selector);
  return stated == notifyingSubclassOf(object) ? class_getSuperclass(stated)
                                               : stated;
}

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
  const CallLayout &layout =
      *Signature::forTypes(types && *types ? types : "v@:@").layout;
  if (layout.usesStret() || mutator.argument >= layout.argumentCount())
    return;
  const CallLayout::Slot &subject = layout.argument(mutator.argument);
  if (mutator.detail == Detail::Index ? subject.size != sizeof(NSUInteger)
                                      : !subject.isObject)
    return;

  NSString *ownKey = [[key copy] autorelease];
  std::lock_guard<std::mutex> guard(tables().mutex);
  auto [entry, isNew] = tables().interceptions.try_emplace(
      {original, selector}, Interception{{}, original, mutator, ownKey});
  if (!isNew)
    return;
  [ownKey retain];
  ffi_prep_go_closure(&entry->second.closure, layout.interface(),
                      callAndNotify);
  class_addMethod(subclass, selector, _NSSetValueAndNotify, types);
}

} // namespace

extern "C" __attribute__((visibility("hidden"))) ffi_go_closure *
_NSChooseNotifyingClosure(id object, SEL selector) {
  {
    std::lock_guard<std::mutex> guard(tables().mutex);
    for (Class cls = object_getClass(object); cls;
         cls = class_getSuperclass(cls)) {
      auto entry = tables().interceptions.find({cls, selector});
      if (entry != tables().interceptions.end())
        return &entry->second.closure;
    }
  }
  raiseInMethod(NSInternalInconsistencyException, object, selector,
                @"an observed setter was called by another name");
}

Class _NSUnobservedClass(id object) {
  Class subclass = notifyingSubclassOf(object);
  return subclass ? class_getSuperclass(subclass) : object_getClass(object);
}

void _NSEnterNotifyingSubclass(id object) {
  if (object_isClass(object) || notifyingSubclassOf(object))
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
