#import "Base/CFType.h"
#import "RunLoop/Context.h"
#import "RunLoop/Loop.h"
#import "RunLoop/RunLoopHooks.h"
#import <Foundation/NSException.h>

using namespace runloop;

@implementation __CFRunLoopInfo

- (instancetype)initWithInfo:(void *)info
                      retain:(const void *(*)(const void *))retain
                     release:(void (*)(const void *))release
                    describe:(CFStringRef (*)(const void *))describe {
  if ((self = [super init])) {
    _info = retain ? const_cast<void *>(retain(info)) : info;
    _retainInfo = retain;
    _releaseInfo = release;
    _describeInfo = describe;
  }
  return self;
}

- (void)dealloc {
  if (_releaseInfo)
    _releaseInfo(_info);
}

- (NSString *)description {
  if (_describeInfo)
    return (__bridge_transfer NSString *)_describeInfo(_info);
  return [NSString stringWithFormat:@"%p", _info];
}

@end

@interface __CFRunLoopSourceObject : NSObject {
@public
  Source _source;
  /// Outlives invalidation, unlike that of a timer or an observer.
  __CFRunLoopInfo *_info;
}
@end

@implementation __CFRunLoopSourceObject

- (BOOL)isEqual:(id)object {
  if (object == self || !_info || ![object isKindOfClass:self.class])
    return object == self;
  const Source &other = ((__CFRunLoopSourceObject *)object)->_source;
  const CFRunLoopSourceContext &a = _source.callbacks, &b = other.callbacks;
  return _source.rank.first == other.rank.first && a.perform == b.perform &&
         a.equal == b.equal && a.hash == b.hash &&
         (a.equal ? a.equal(a.info, b.info) : a.info == b.info);
}

- (NSUInteger)hash {
  const CFRunLoopSourceContext &user = _source.callbacks;
  return user.hash ? user.hash(user.info) : (NSUInteger)user.info;
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<CFRunLoopSource %p>{valid = %s, order = %ld, "
                       @"context = %@}",
                       self, isValid(_source) ? "Yes" : "No",
                       _source.rank.first, _info];
}

@end

DEFINE_CF_TYPE(CFRunLoopSource, __CFRunLoopSourceObject)

static Source &sourceOf(CFRunLoopSourceRef source) {
  return ((__bridge __CFRunLoopSourceObject *)source)->_source;
}

static __CFRunLoopSourceObject *makeSource(CFIndex order,
                                           Source::Callout callout) {
  __CFRunLoopSourceObject *object = [__CFRunLoopSourceObject new];
  object->_source.owner = object;
  object->_source.rank.first = order;
  object->_source.callout = [callout copy];
  return object;
}

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef, CFIndex order,
                                         CFRunLoopSourceContext *context) {
  if (!context || context->version != 0)
    [NSException raise:NSInvalidArgumentException
                format:@"%s needs a context of version 0", __func__];
  __CFRunLoopInfo *holder = infoFrom(context);
  void (*perform)(void *) = context->perform;
  __CFRunLoopSourceObject *object = makeSource(order, ^(short) {
    if (perform)
      perform(holder.info);
  });
  object->_info = holder;
  object->_source.callbacks = *context;
  object->_source.callbacks.info = holder.info;
  return (__bridge_retained CFRunLoopSourceRef)object;
}

CFRunLoopSourceRef
_CFRunLoopSourceCreateWithDescriptor(int descriptor, short events,
                                     void (^handler)(short)) {
  __CFRunLoopSourceObject *object = makeSource(0, handler);
  object->_source.descriptor = descriptor;
  object->_source.events = events;
  return (__bridge_retained CFRunLoopSourceRef)object;
}

void _CFRunLoopSourceSetEvents(CFRunLoopSourceRef source, short events) {
  Lock lock;
  sourceOf(source).events = events;
  for (Mode *mode : sourceOf(source).modes)
    interrupt(mode->loop);
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) {
  Lock lock;
  sourceOf(source).signalled = true;
}

void _CFRunLoopSourceSignalAndWake(CFRunLoopSourceRef source) {
  Lock lock;
  sourceOf(source).signalled = true;
  for (Mode *mode : sourceOf(source).modes)
    wakeUp(mode->loop);
}

CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source) {
  return sourceOf(source).rank.first;
}

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source,
                               CFRunLoopSourceContext *context) {
  *context = sourceOf(source).callbacks;
}

Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source) {
  return isValid(sourceOf(source));
}

void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source) {
  invalidate(sourceOf(source));
}

Boolean CFRunLoopContainsSource(CFRunLoopRef loop, CFRunLoopSourceRef source,
                                CFRunLoopMode mode) {
  return contains(loopOf(loop), sourceOf(source), mode);
}

void CFRunLoopAddSource(CFRunLoopRef loop, CFRunLoopSourceRef source,
                        CFRunLoopMode mode) {
  add(loopOf(loop), sourceOf(source), mode);
}

void CFRunLoopRemoveSource(CFRunLoopRef loop, CFRunLoopSourceRef source,
                           CFRunLoopMode mode) {
  remove(loopOf(loop), sourceOf(source), mode);
}

@interface __CFRunLoopObserverObject : NSObject {
@public
  Observer _observer;
}
@end

@implementation __CFRunLoopObserverObject

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<CFRunLoopObserver %p>{valid = %s, activities = "
                       @"0x%lx, repeats = %s, order = %ld}",
                       self, isValid(_observer) ? "Yes" : "No",
                       _observer.activities, _observer.repeats ? "Yes" : "No",
                       _observer.rank.first];
}

@end

DEFINE_CF_TYPE(CFRunLoopObserver, __CFRunLoopObserverObject)

static Observer &observerOf(CFRunLoopObserverRef observer) {
  return ((__bridge __CFRunLoopObserverObject *)observer)->_observer;
}

CFRunLoopObserverRef
CFRunLoopObserverCreateWithHandler(CFAllocatorRef, CFOptionFlags activities,
                                   Boolean repeats, CFIndex order,
                                   Observer::Callout handler) {
  __CFRunLoopObserverObject *object = [__CFRunLoopObserverObject new];
  Observer &observer = object->_observer;
  observer.owner = object;
  observer.rank.first = order;
  observer.callout = [handler copy];
  observer.activities = activities;
  observer.repeats = repeats;
  return (__bridge_retained CFRunLoopObserverRef)object;
}

CFRunLoopObserverRef
CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities,
                        Boolean repeats, CFIndex order,
                        CFRunLoopObserverCallBack callout,
                        CFRunLoopObserverContext *context) {
  __CFRunLoopInfo *holder = infoFrom(context);
  CFRunLoopObserverRef made = CFRunLoopObserverCreateWithHandler(
      allocator, activities, repeats, order,
      ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
        if (callout)
          callout(observer, activity, holder.info);
      });
  observerOf(made).context = holder;
  return made;
}

CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer) {
  return observerOf(observer).activities;
}

Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) {
  return observerOf(observer).repeats;
}

CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer) {
  return observerOf(observer).rank.first;
}

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer,
                                 CFRunLoopObserverContext *context) {
  *context =
      contextFrom<CFRunLoopObserverContext>(contextOf(observerOf(observer)));
}

Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer) {
  return isValid(observerOf(observer));
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) {
  invalidate(observerOf(observer));
}

Boolean CFRunLoopContainsObserver(CFRunLoopRef loop,
                                  CFRunLoopObserverRef observer,
                                  CFRunLoopMode mode) {
  return contains(loopOf(loop), observerOf(observer), mode);
}

void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer,
                          CFRunLoopMode mode) {
  add(loopOf(loop), observerOf(observer), mode);
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer,
                             CFRunLoopMode mode) {
  remove(loopOf(loop), observerOf(observer), mode);
}
