// What all dispatch objects do, and the simple ones: semaphores and blocks.

#import "Dispatch/Objects.h"
#include <objc/objc-abi.h>
#import <objc/runtime.h>

using namespace dispatch;

/// Of NSString. Without Foundation, a description is nil.
@protocol OS_dispatch_text
+ (NSString *)stringWithFormat:(NSString *)format, ...;
+ (NSString *)stringWithUTF8String:(const char *)text;
@end

@implementation OS_dispatch_object

+ (id)newWithHandle:(Handle)handle {
  if (!handle)
    return nil;
  OS_dispatch_object *object = [self alloc];
  object->_handle = handle;
  return object;
}

- (void)dealloc {
  if (_handle)
    ENGINE(void, dispatch_release, _handle);
  [super dealloc];
}

- (const char *)nickname {
  return "";
}

- (NSString *)description {
  Class<OS_dispatch_text> string = objc_getClass("NSString");
  const char *name = self.nickname;
  return [string
      stringWithFormat:[string stringWithUTF8String:*name ? "<%s: %s[%p]>"
                                                          : "<%s: %s%p>"],
                       object_getClassName(self), name, self];
}

@end

void *os_retain(void *object) { return objc_retain((id)object); }
void os_release(void *object) { objc_release((id)object); }
void dispatch_retain(dispatch_object_t object) { [object retain]; }
void dispatch_release(dispatch_object_t object) { [object release]; }

void *dispatch_get_context(dispatch_object_t object) {
  return ENGINE(void *, dispatch_get_context, handleOf(object));
}

void dispatch_set_context(dispatch_object_t object, void *context) {
  ENGINE(void, dispatch_set_context, handleOf(object), context);
}

void dispatch_set_finalizer_f(dispatch_object_t object,
                              dispatch_function_t finalizer) {
  ENGINE(void, dispatch_set_finalizer_f, handleOf(object), finalizer);
}

void dispatch_set_target_queue(dispatch_object_t object,
                               dispatch_queue_t queue) {
  ENGINE(void, dispatch_set_target_queue, handleOf(object), handleOf(queue));
}

void dispatch_activate(dispatch_object_t object) {
  ENGINE(void, dispatch_activate, handleOf(object));
}
void dispatch_suspend(dispatch_object_t object) {
  ENGINE(void, dispatch_suspend, handleOf(object));
}
void dispatch_resume(dispatch_object_t object) {
  ENGINE(void, dispatch_resume, handleOf(object));
}

dispatch_time_t dispatch_time(dispatch_time_t when, int64_t nanoseconds) {
  return ENGINE(dispatch_time_t, dispatch_time, when, nanoseconds);
}

dispatch_time_t dispatch_walltime(const timespec *when, int64_t nanoseconds) {
  return ENGINE(dispatch_time_t, dispatch_walltime, when, nanoseconds);
}

@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore>
@end
@implementation OS_dispatch_semaphore
@end

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
  return [OS_dispatch_semaphore
      newWithHandle:ENGINE(Handle, dispatch_semaphore_create, value)];
}

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                                 dispatch_time_t timeout) {
  return ENGINE(intptr_t, dispatch_semaphore_wait, handleOf(semaphore),
                timeout);
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) {
  return ENGINE(intptr_t, dispatch_semaphore_signal, handleOf(semaphore));
}

dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags,
                                       dispatch_block_t block) {
  return (dispatch_block_t)ENGINE(void *, dispatch_block_create, flags, block);
}

dispatch_block_t dispatch_block_create_with_qos_class(
    dispatch_block_flags_t flags, dispatch_qos_class_t qos,
    int relativePriority, dispatch_block_t block) {
  return (dispatch_block_t)ENGINE(void *, dispatch_block_create_with_qos_class,
                                  flags, qos, relativePriority, block);
}

void dispatch_block_perform(dispatch_block_flags_t flags,
                            DISPATCH_NOESCAPE dispatch_block_t block) {
  ENGINE(void, dispatch_block_perform, flags, block);
}

intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) {
  return ENGINE(intptr_t, dispatch_block_wait, block, timeout);
}

void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                           dispatch_block_t notification) {
  ENGINE(void, dispatch_block_notify, block, handleOf(queue), notification);
}

void dispatch_block_cancel(dispatch_block_t block) {
  ENGINE(void, dispatch_block_cancel, block);
}

intptr_t dispatch_block_testcancel(dispatch_block_t block) {
  return ENGINE(intptr_t, dispatch_block_testcancel, block);
}

uint64_t dispatch_benchmark(size_t count, dispatch_block_t block) {
  return ENGINE(uint64_t, dispatch_benchmark, count, block);
}
