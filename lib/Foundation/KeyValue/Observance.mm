#import "KeyValue/Observance.h"
#import "KeyValue/NotifyingSubclass.h"
#import "KeyValue/PathSteps.h"
#import "String/StringView.h"
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#include <algorithm>
#include <map>
#include <mutex>
#import <objc/runtime.h>
#include <optional>
#include <pthread.h>
#include <utility>

using namespace foundation;

namespace {

/// Guards everything in this file.
std::recursive_mutex mutex;

using Key = std::u16string;
/// Tells observances apart, in the order of their making.
using Serial = NSUInteger;

/// The observer, key path and context that an observance can be removed by.
using Handle = std::tuple<void *, Key, std::optional<void *>, Serial>;

struct PendingChange {
  pthread_t thread;
  NSString *key;
  id change;
};

} // namespace

/// The part of the bookkeeping that belongs to one object.
@interface NSKeyValueObservationInfo : NSObject {
@public
  /// Nil once the object is deallocating.
  __unsafe_unretained id _object;
  /// Those that were added to this object, with their context and without.
  std::map<Handle, NSKeyValueObservance *> _observances;
  std::map<Key, std::map<Serial, NSKeyValueLink *>, std::less<>> _links;
  std::vector<PendingChange> _pending;
}
@end

@implementation NSKeyValueObservationInfo
@end

static char ownedInfoKey, statedInfoKey;

static NSKeyValueObservationInfo *
infoOf(__unsafe_unretained id object) NS_RETURNS_RETAINED {
  return objc_getAssociatedObject(object, &ownedInfoKey);
}

static NSKeyValueObservationInfo *ensureInfo(id object) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info) {
    info = [NSKeyValueObservationInfo new];
    info->_object = object;
    objc_setAssociatedObject(object, &ownedInfoKey, info,
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  return info;
}

@implementation NSObject (NSKeyValueObservationInfo)

- (void *)observationInfo {
  return ((NSValue *)objc_getAssociatedObject(self, &statedInfoKey))
      .pointerValue;
}

- (void)setObservationInfo:(void *)info {
  objc_setAssociatedObject(self, &statedInfoKey,
                           info ? [NSValue valueWithPointer:info] : nil,
                           OBJC_ASSOCIATION_RETAIN);
}

@end

@interface NSKeyValueLink () {
@public
  NSKeyValueObservationInfo *_info;
  Key _key;
}
@property(nonatomic) NSKeyValueObservance *observance;
@property(nonatomic) BOOL isLastStep;
@end

@implementation NSKeyValueLink
@end

/// Observes the rest of a path on behalf of an observance, where an object on
/// the way has its own way to register observers.
@interface NSKeyValueRelay : NSObject {
@public
  __weak NSKeyValueObservance *_observance;
  __weak id _object;
  NSString *_keyPath;
  bool _isLast;
  /// For a path that the value only depends on: the changes that have begun.
  std::vector<NSMutableDictionary *> _pending;
}
@end

@implementation NSKeyValueRelay

- (void)start {
  // Objects may depend on each other, and would register with each other for
  // ever.
  static thread_local std::vector<NSKeyValueRelay * __unsafe_unretained>
      starting;
  id object = _object;
  for (NSKeyValueRelay *outer : starting)
    if (outer->_object == object && [outer->_keyPath isEqual:_keyPath]) {
      _object = nil;
      return;
    }
  NSKeyValueObservingOptions options =
      _isLast ? _observance.options & ~NSKeyValueObservingOptionInitial
              : NSKeyValueObservingOptionPrior;
  starting.push_back(self);
  @try {
    [object addObserver:self
             forKeyPath:_keyPath
                options:options
                context:nullptr];
  } @catch (id) {
    _object = nil;
    @throw;
  } @finally {
    starting.pop_back();
  }
}

- (void)stop {
  [_object removeObserver:self forKeyPath:_keyPath];
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  NSKeyValueObservance *observance = _observance;
  if (_isLast)
    return [observance deliver:change];
  NSMutableDictionary *own;
  if (change[NSKeyValueChangeNotificationIsPriorKey]) {
    own = _NSBeginIndirectChange(observance);
    std::lock_guard guard(mutex);
    _pending.push_back(own);
    return;
  }
  if (std::lock_guard guard(mutex); !_pending.empty()) {
    own = _pending.back();
    _pending.pop_back();
  }
  [observance relink];
  _NSEndIndirectChange(observance, own);
}

@end

@implementation NSKeyValueObservance {
  __unsafe_unretained id _object;
  __weak id _observer;
  NSString *_keyPath;
  void *_context;
  Serial _serial;
  bool _isActive;
  std::vector<NSKeyValueLink *> _links;
  std::vector<NSKeyValueRelay *> _relays;
}

static Handle handleOf(__unsafe_unretained id observer, NSString *keyPath,
                       void **context, Serial serial) {
  return {(__bridge void *)observer, Key(StringView(keyPath)),
          context ? std::optional(*context) : std::nullopt, serial};
}

+ (instancetype)addObserver:(id)observer
                   toObject:(id)object
                    keyPath:(NSString *)keyPath
                    options:(NSKeyValueObservingOptions)options
                    context:(void *)context {
  static Serial nextSerial;
  NSKeyValueObservance *observance = [self new];
  observance->_object = object;
  observance->_observer = observer;
  observance->_keyPath = [keyPath copy];
  observance->_options = options;
  observance->_context = context;
  observance->_isActive = true;
  observance->_serial = __atomic_fetch_add(&nextSerial, 1, __ATOMIC_RELAXED);
  @try {
    [observance relink];
  } @catch (id) {
    [observance end];
    @throw;
  }
  std::lock_guard guard(mutex);
  NSKeyValueObservationInfo *info = ensureInfo(object);
  for (void **either : {&context, (void **)nullptr})
    info->_observances[handleOf(observer, keyPath, either,
                                observance->_serial)] = observance;
  return observance;
}

+ (BOOL)removeObserver:(id)observer
            fromObject:(id)object
               keyPath:(NSString *)keyPath
               context:(void **)context {
  NSKeyValueObservance *observance;
  if (std::lock_guard guard(mutex);
      NSKeyValueObservationInfo *info = infoOf(object)) {
    auto first =
        info->_observances.lower_bound(handleOf(observer, keyPath, context, 0));
    auto last = info->_observances.upper_bound(
        handleOf(observer, keyPath, context, NSUIntegerMax));
    if (first == last)
      return NO;
    observance = std::prev(last)->second;
    for (void **either : {&observance->_context, (void **)nullptr})
      info->_observances.erase(
          handleOf(observer, keyPath, either, observance->_serial));
  }
  [observance end];
  return observance != nil;
}

- (void)attach:(const PathStep &)step {
  NSKeyValueLink *link = [NSKeyValueLink new];
  link.observance = self;
  link.isLastStep = step.isLast;
  link->_info = ensureInfo(step.object);
  link->_key = StringView(step.key);
  if (link->_info->_links.empty())
    [step.object setObservationInfo:(__bridge void *)link->_info];
  link->_info->_links[link->_key][_serial] = link;
  _links.push_back(link);
  _NSEnterNotifyingSubclass(step.object);
  if ([[step.object class] automaticallyNotifiesObserversForKey:step.key])
    _NSInterceptKey(step.object, step.key);
}

/// Does nothing if a newer link has taken this one's place.
- (void)detach:(NSKeyValueLink *)link {
  NSKeyValueObservationInfo *info = link->_info;
  auto forKey = info->_links.find(link->_key);
  auto own = forKey->second.find(_serial);
  if (own->second != link)
    return;
  forKey->second.erase(own);
  if (forKey->second.empty())
    info->_links.erase(forKey);
  if (info->_links.empty() && info->_object) {
    [info->_object setObservationInfo:nullptr];
    _NSLeaveNotifyingSubclass(info->_object);
  }
}

/// Moves the relay for a step out of `unused`, or makes one and adds it to
/// `fresh`.
- (NSKeyValueRelay *)relayFor:(const PathStep &)step
                       unused:(std::vector<NSKeyValueRelay *> &)unused
                        fresh:(std::vector<NSKeyValueRelay *> &)fresh {
  for (NSKeyValueRelay *__strong &relay : unused)
    if (relay && relay->_object == step.object &&
        relay->_isLast == step.isLast && [relay->_keyPath isEqual:step.key])
      return std::exchange(relay, nil);
  NSKeyValueRelay *relay = [NSKeyValueRelay new];
  relay->_observance = self;
  relay->_object = step.object;
  relay->_keyPath = step.key;
  relay->_isLast = step.isLast;
  fresh.push_back(relay);
  return relay;
}

- (void)follow:(const std::vector<PathStep> &)steps {
  std::vector<NSKeyValueLink *> oldLinks;
  std::vector<NSKeyValueRelay *> unused, fresh;
  {
    std::lock_guard guard(mutex);
    oldLinks.swap(_links);
    unused.swap(_relays);
    // The new links go in first, so that an object on both stays in its
    // subclass.
    for (size_t i = 0; _isActive && i < steps.size(); i++)
      if (steps[i].isDelegated)
        _relays.push_back([self relayFor:steps[i] unused:unused fresh:fresh]);
      else
        [self attach:steps[i]];
    for (NSKeyValueLink *link : oldLinks)
      [self detach:link];
  }
  for (NSKeyValueRelay *relay : unused)
    [relay stop];
  for (NSKeyValueRelay *relay : fresh)
    [relay start];
}

- (BOOL)isActive {
  return __atomic_load_n(&_isActive, __ATOMIC_ACQUIRE);
}

- (void)end {
  __atomic_store_n(&_isActive, false, __ATOMIC_RELEASE);
  [self follow:std::vector<PathStep>()];
}

- (void)relink {
  if (self.isActive)
    [self follow:stepsOfPath(_object, _keyPath)];
}

- (id)value {
  id value = self.isActive ? [_object valueForKeyPath:_keyPath] : nil;
  return value ? value : [NSNull null];
}

- (void)deliver:(NSDictionary *)change {
  if (self.isActive)
    [_observer observeValueForKeyPath:_keyPath
                             ofObject:_object
                               change:change
                              context:_context];
}

@end

/// Needs the lock. A program may hide an object's observers for a while, by
/// taking away its -observationInfo.
static const std::map<Serial, NSKeyValueLink *> *
linksOf(NSKeyValueObservationInfo *info, id object, NSString *key) {
  auto links = info->_links.find(std::u16string_view(StringView(key)));
  return links != info->_links.end() && [object observationInfo]
             ? &links->second
             : nullptr;
}

NSArray<NSKeyValueLink *> *_NSLinksForKey(id object, NSString *key) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return nil;
  std::lock_guard guard(mutex);
  auto *links = linksOf(info, object, key);
  if (!links)
    return nil;
  NSMutableArray *latestFirst = [NSMutableArray new];
  for (auto &[serial, link] : *links)
    [latestFirst insertObject:link atIndex:0];
  return latestFirst;
}

BOOL _NSIsObserved(id object, NSString *key) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return NO;
  std::lock_guard guard(mutex);
  return linksOf(info, object, key) != nullptr;
}

BOOL _NSNotifiesAutomatically(id object, NSString *key) {
  return _NSIsObserved(object, key) &&
         [[object class] automaticallyNotifiesObserversForKey:key];
}

void _NSPushPendingChange(id object, NSString *key, id change) {
  NSKeyValueObservationInfo *info = infoOf(object);
  std::lock_guard guard(mutex);
  info->_pending.push_back({pthread_self(), [key copy], change});
}

id _NSPopPendingChange(id object, NSString *key) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return nil;
  std::lock_guard guard(mutex);
  for (auto entry = info->_pending.end(); entry != info->_pending.begin();)
    if (--entry; entry->thread == pthread_self() && [entry->key isEqual:key]) {
      id change = entry->change;
      info->_pending.erase(entry);
      return change;
    }
  return nil;
}

void _NSDeallocateObserved(__unsafe_unretained id object,
                           void(NS_NOESCAPE ^ dealloc)(void)) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return dealloc();
  std::unique_lock lock(mutex);
  info->_object = nil;
  lock.unlock();
  dealloc();
  lock.lock();
  auto observances = std::exchange(info->_observances, {});
  auto pending = std::exchange(info->_pending, {});
  lock.unlock();
  for (auto &[handle, observance] : observances)
    [observance end];
}
