#import "Support/Deadline.h"
#import <Foundation/NSLock.h>
#import <Foundation/NSString.h>
#include <pthread.h>

static BOOL lockBefore(pthread_mutex_t *mutex, NSDate *limit) {
  struct timespec deadline = deadlineAt(limit);
  return pthread_mutex_timedlock(mutex, &deadline) == 0;
}

/// The thread goes on to wait, as on Apple's systems: another may yet unlock.
static void reportDeadlock(id lock) {
  NSLog(@"*** -[%@ lock]: deadlock (%@ '%@')", [lock class], lock, [lock name]);
}

@implementation NSLock {
  pthread_mutex_t _mutex;
  pthread_t _holder;
}

static BOOL noteHolder(__unsafe_unretained NSLock *self, BOOL isHeld) {
  if (isHeld)
    __atomic_store_n(&self->_holder, pthread_self(), __ATOMIC_RELAXED);
  return isHeld;
}

- (instancetype)init {
  if ((self = [super init]))
    pthread_mutex_init(&_mutex, NULL);
  return self;
}

- (void)dealloc {
  pthread_mutex_destroy(&_mutex);
}

- (void)lock {
  if (__atomic_load_n(&_holder, __ATOMIC_RELAXED) == pthread_self())
    reportDeadlock(self);
  noteHolder(self, pthread_mutex_lock(&_mutex) == 0);
}

- (void)unlock {
  __atomic_store_n(&_holder, 0, __ATOMIC_RELAXED);
  pthread_mutex_unlock(&_mutex);
}

- (BOOL)tryLock {
  return noteHolder(self, pthread_mutex_trylock(&_mutex) == 0);
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return noteHolder(self, lockBefore(&_mutex, limit));
}

@end

@implementation NSRecursiveLock {
  pthread_mutex_t _mutex;
}

- (instancetype)init {
  if ((self = [super init])) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&_mutex, &attributes);
    pthread_mutexattr_destroy(&attributes);
  }
  return self;
}

- (void)dealloc {
  pthread_mutex_destroy(&_mutex);
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}

- (void)unlock {
  if (pthread_mutex_unlock(&_mutex) != 0)
    NSLog(@"*** -[NSRecursiveLock unlock]: lock (%@) unlocked from thread "
          @"which did not lock it",
          self);
}

- (BOOL)tryLock {
  return pthread_mutex_trylock(&_mutex) == 0;
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockBefore(&_mutex, limit);
}

@end

@implementation NSCondition {
  pthread_mutex_t _mutex;
  pthread_cond_t _changed;
}

- (instancetype)init {
  if ((self = [super init])) {
    pthread_mutex_init(&_mutex, NULL);
    pthread_cond_init(&_changed, NULL);
  }
  return self;
}

- (void)dealloc {
  pthread_cond_destroy(&_changed);
  pthread_mutex_destroy(&_mutex);
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}

- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}

- (void)wait {
  pthread_cond_wait(&_changed, &_mutex);
}

- (BOOL)waitUntilDate:(NSDate *)limit {
  struct timespec deadline = deadlineAt(limit);
  return pthread_cond_timedwait(&_changed, &_mutex, &deadline) == 0;
}

- (void)signal {
  pthread_cond_signal(&_changed);
}

- (void)broadcast {
  pthread_cond_broadcast(&_changed);
}

@end

@implementation NSConditionLock {
  /// Guards the other two, and is never held while the caller's code runs.
  NSCondition *_monitor;
  NSInteger _condition;
  /// 0 if there is none.
  pthread_t _holder;
}

/// A null `wanted` takes the lock in any condition.
static BOOL acquire(NSConditionLock *self, const NSInteger *wanted,
                    NSDate *limit) {
  [self->_monitor lock];
  if (self->_holder == pthread_self() && [limit isEqual:NSDate.distantFuture])
    reportDeadlock(self);
  BOOL isAvailable, hasTime = YES;
  while (!(isAvailable =
               !self->_holder && (!wanted || *wanted == self->_condition)) &&
         hasTime)
    hasTime = [self->_monitor waitUntilDate:limit];
  if (isAvailable)
    self->_holder = pthread_self();
  [self->_monitor unlock];
  return isAvailable;
}

- (instancetype)init {
  return [self initWithCondition:0];
}

- (instancetype)initWithCondition:(NSInteger)condition {
  if ((self = [super init])) {
    _monitor = [NSCondition new];
    _condition = condition;
  }
  return self;
}

- (NSInteger)condition {
  [_monitor lock];
  NSInteger condition = _condition;
  [_monitor unlock];
  return condition;
}

- (void)lock {
  acquire(self, NULL, NSDate.distantFuture);
}

- (void)lockWhenCondition:(NSInteger)condition {
  acquire(self, &condition, NSDate.distantFuture);
}

- (BOOL)tryLock {
  return acquire(self, NULL, NSDate.distantPast);
}

- (BOOL)tryLockWhenCondition:(NSInteger)condition {
  return acquire(self, &condition, NSDate.distantPast);
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return acquire(self, NULL, limit);
}

- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
  return acquire(self, &condition, limit);
}

- (void)unlock {
  [self unlockWithCondition:self.condition];
}

- (void)unlockWithCondition:(NSInteger)condition {
  [_monitor lock];
  _condition = condition;
  _holder = 0;
  [_monitor broadcast];
  [_monitor unlock];
}

@end
