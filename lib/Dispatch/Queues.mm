// Making and finding queues.

#import "Dispatch/Objects.h"
#include <errno.h>
#include <initializer_list>
#include <objc/objc-abi.h>
#import <objc/runtime.h>
#include <unistd.h>

using namespace dispatch;

@implementation OS_dispatch_queue
- (const char *)nickname {
  return dispatch_queue_get_label(self);
}
@end

#define DEFINE_QUEUE_CLASS(name)                                               \
  @interface name : OS_dispatch_queue <name>                                   \
  @end                                                                         \
  @implementation name                                                         \
  @end

DEFINE_QUEUE_CLASS(OS_dispatch_queue_serial)
DEFINE_QUEUE_CLASS(OS_dispatch_queue_concurrent)
DEFINE_QUEUE_CLASS(OS_dispatch_queue_global)
DEFINE_QUEUE_CLASS(OS_dispatch_queue_main)

/// libdispatch's attributes are a table of constants, and so are these.
@interface OS_dispatch_queue_attr
    : OS_dispatch_object <OS_dispatch_queue_attr> {
@public
  bool _isConcurrent, _hasNoPools;
  qos_class_t _qos;
  OS_dispatch_queue_attr *_next;
}
@end
@implementation OS_dispatch_queue_attr
@end

namespace {

/// Under this key a handle has a weak reference to its object.
const char objectKey = 0;

constinit thread_local qos_class_t threadQoS = QOS_CLASS_UNSPECIFIED;

id *referenceIn(Handle queue) {
  return ENGINE(id *, dispatch_queue_get_specific, queue, &objectKey);
}

void forget(void *reference) {
  objc_destroyWeak(static_cast<id *>(reference));
  delete static_cast<id *>(reference);
}

OS_dispatch_queue *newQueue(Class cls, Handle handle, qos_class_t qos) {
  OS_dispatch_queue *queue = [cls newWithHandle:handle];
  queue->_qos = qos;
  id *reference = new id;
  objc_initWeak(reference, queue);
  ENGINE(void, dispatch_queue_set_specific, handle, &objectKey, reference,
         &forget);
  return queue;
}

OS_dispatch_queue *newSharedQueue(Class cls, Handle handle, qos_class_t qos) {
  OS_dispatch_queue *queue = newQueue(cls, handle, qos);
  queue->_lacksPools = true;
  return queue;
}

/// These are never freed, even by a program that releases them.
void makeImmortal(Class cls) {
  auto same = [](id self, SEL) { return self; };
  for (const char *name : {"retain", "release", "autorelease"})
    class_addMethod(cls, sel_registerName(name), (IMP) + same, "@16@0:8");
}

constexpr qos_class_t Classes[] = {QOS_CLASS_USER_INTERACTIVE,
                                   QOS_CLASS_USER_INITIATED, QOS_CLASS_DEFAULT,
                                   QOS_CLASS_UTILITY, QOS_CLASS_BACKGROUND};
constexpr size_t ClassCount = sizeof Classes / sizeof *Classes;

struct SharedQueues {
  id main, global[ClassCount][2];

  SharedQueues() {
    makeImmortal(OS_dispatch_queue_main.class);
    makeImmortal(OS_dispatch_queue_global.class);
    main = newSharedQueue(OS_dispatch_queue_main.class,
                          ENGINE_SYMBOL(_dispatch_main_q), qos_class_main());
    // On Linux the first two classes have one handle, which leads to the
    // second.
    for (size_t i = 0; i < ClassCount; i++)
      for (uintptr_t flags : {0, DISPATCH_QUEUE_OVERCOMMIT})
        global[i][flags != 0] =
            newSharedQueue(OS_dispatch_queue_global.class,
                           ENGINE(Handle, dispatch_get_global_queue,
                                  intptr_t(Classes[i]), flags),
                           Classes[i]);
  }
};

const SharedQueues &sharedQueues() {
  static const SharedQueues queues;
  return queues;
}

intptr_t classOfPriority(intptr_t identifier) {
  switch (identifier) {
  case DISPATCH_QUEUE_PRIORITY_HIGH:
    return QOS_CLASS_USER_INITIATED;
  case DISPATCH_QUEUE_PRIORITY_DEFAULT:
    return QOS_CLASS_DEFAULT;
  case DISPATCH_QUEUE_PRIORITY_LOW:
    return QOS_CLASS_UTILITY;
  case DISPATCH_QUEUE_PRIORITY_BACKGROUND:
    return QOS_CLASS_BACKGROUND;
  default:
    return identifier;
  }
}

/// What libdispatch does not tell of its attributes.
struct Traits {
  bool isConcurrent = false, hasNoPools = false;
  qos_class_t qos = QOS_CLASS_UNSPECIFIED;
};

Traits traitsOf(dispatch_queue_attr_t attributes) {
  auto *known = (OS_dispatch_queue_attr *)attributes;
  return known ? Traits{known->_isConcurrent, known->_hasNoPools, known->_qos}
               : Traits{};
}

dispatch_queue_attr_t attributesFor(Handle handle, Traits traits) {
  static OS_dispatch_queue_attr *first;
  @synchronized(OS_dispatch_queue_attr.class) {
    if (!first)
      makeImmortal(OS_dispatch_queue_attr.class);
    for (OS_dispatch_queue_attr *known = first; known; known = known->_next)
      if (known->_handle == handle && known->_qos == traits.qos)
        return known;
    OS_dispatch_queue_attr *made =
        [OS_dispatch_queue_attr newWithHandle:handle];
    if (!made)
      return nil;
    made->_isConcurrent = traits.isConcurrent;
    made->_hasNoPools = traits.hasNoPools;
    made->_qos = traits.qos;
    made->_next = first;
    return first = made;
  }
}

Handle withPools(dispatch_queue_attr_t attributes) {
  if (traitsOf(attributes).hasNoPools)
    return handleOf(attributes);
  return ENGINE(Handle, dispatch_queue_attr_make_with_autorelease_frequency,
                handleOf(attributes), DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM);
}

dispatch_queue_t newQueue(Handle handle, dispatch_queue_attr_t attributes) {
  Traits traits = traitsOf(attributes);
  return newQueue(traits.isConcurrent ? OS_dispatch_queue_concurrent.class
                                      : OS_dispatch_queue_serial.class,
                  handle, traits.qos);
}

} // namespace

dispatch_queue_main_t dispatch_get_main_queue() { return sharedQueues().main; }

dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier,
                                                  uintptr_t flags) {
  if (flags == 0 || flags == DISPATCH_QUEUE_OVERCOMMIT)
    for (size_t i = 0; i < ClassCount; i++)
      if (Classes[i] == classOfPriority(identifier))
        return sharedQueues().global[i][flags != 0];
  return nil;
}

dispatch_queue_t dispatch_get_current_queue() {
  sharedQueues();
  introduceThread();
  Handle handle = ENGINE(Handle, dispatch_get_current_queue);
  if (id *reference = referenceIn(handle))
    if (id queue = objc_loadWeak(reference))
      return queue;
  // Only its work keeps this queue alive.
  ENGINE(Handle, _os_object_retain_with_resurrect, handle);
  OS_dispatch_queue *queue = [OS_dispatch_queue newWithHandle:handle];
  queue->_qos =
      ENGINE(qos_class_t, dispatch_queue_get_qos_class, handle, nullptr);
  return [queue autorelease];
}

void dispatch_main() { serveMainQueue(); }

dispatch_queue_attr_t dispatch_queue_attr_concurrent() {
  return attributesFor(ENGINE_SYMBOL(_dispatch_queue_attr_concurrent),
                       Traits{true});
}

dispatch_queue_attr_t
dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attributes) {
  return attributesFor(ENGINE(Handle,
                              dispatch_queue_attr_make_initially_inactive,
                              handleOf(attributes)),
                       traitsOf(attributes));
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t attributes,
    dispatch_autorelease_frequency_t frequency) {
  Traits traits = traitsOf(attributes);
  traits.hasNoPools = frequency == DISPATCH_AUTORELEASE_FREQUENCY_NEVER;
  return attributesFor(
      ENGINE(Handle, dispatch_queue_attr_make_with_autorelease_frequency,
             handleOf(attributes), frequency),
      traits);
}

dispatch_queue_attr_t
dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attributes,
                                        dispatch_qos_class_t qos,
                                        int relativePriority) {
  Traits traits = traitsOf(attributes);
  traits.qos = qos;
  return attributesFor(ENGINE(Handle, dispatch_queue_attr_make_with_qos_class,
                              handleOf(attributes), qos, relativePriority),
                       traits);
}

dispatch_queue_t dispatch_queue_create(const char *label,
                                       dispatch_queue_attr_t attributes) {
  // libdispatch cannot give a new target to a queue whose pools it makes.
  dispatch_queue_t queue = newQueue(
      ENGINE(Handle, dispatch_queue_create, label, handleOf(attributes)),
      attributes);
  ((OS_dispatch_queue *)queue)->_lacksPools = !traitsOf(attributes).hasNoPools;
  return queue;
}

dispatch_queue_t
dispatch_queue_create_with_target(const char *label,
                                  dispatch_queue_attr_t attributes,
                                  dispatch_queue_t target) {
  return newQueue(ENGINE(Handle, dispatch_queue_create_with_target, label,
                         withPools(attributes), handleOf(target)),
                  attributes);
}

const char *dispatch_queue_get_label(dispatch_queue_t queue) {
  introduceThread();
  return ENGINE(const char *, dispatch_queue_get_label, handleOf(queue));
}

dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue,
                                                  int *relativePriority) {
  ENGINE(qos_class_t, dispatch_queue_get_qos_class, handleOf(queue),
         relativePriority);
  return ((OS_dispatch_queue *)queue)->_qos;
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key,
                                 void *value, dispatch_function_t destructor) {
  ENGINE(void, dispatch_queue_set_specific, handleOf(queue), key, value,
         destructor);
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) {
  return ENGINE(void *, dispatch_queue_get_specific, handleOf(queue), key);
}

void *dispatch_get_specific(const void *key) {
  introduceThread();
  return ENGINE(void *, dispatch_get_specific, key);
}

#define DEFINE_ASSERTION(name)                                                 \
  void name(dispatch_queue_t queue) {                                          \
    introduceThread();                                                         \
    ENGINE(void, name, handleOf(queue));                                       \
  }

DEFINE_ASSERTION(dispatch_assert_queue)
DEFINE_ASSERTION(dispatch_assert_queue_barrier)
DEFINE_ASSERTION(dispatch_assert_queue_not)

qos_class_t qos_class_main() { return QOS_CLASS_USER_INTERACTIVE; }

qos_class_t qos_class_self() {
  if (threadQoS)
    return threadQoS;
  if (gettid() == getpid())
    return qos_class_main();
  if (!isEngineLoaded())
    return QOS_CLASS_DEFAULT;
  @autoreleasepool {
    qos_class_t qos =
        dispatch_queue_get_qos_class(dispatch_get_current_queue(), nullptr);
    return qos == QOS_CLASS_UNSPECIFIED ? QOS_CLASS_DEFAULT : qos;
  }
}

int pthread_set_qos_class_self_np(qos_class_t qos, int relativePriority) {
  if (relativePriority <= 0 && relativePriority >= QOS_MIN_RELATIVE_PRIORITY)
    for (qos_class_t known : Classes)
      if (qos == known) {
        threadQoS = qos;
        return 0;
      }
  return EINVAL;
}
