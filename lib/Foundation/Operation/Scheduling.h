// What operations and their queues know of each other.
#pragma once

#import <Foundation/NSOperation.h>
#include <pthread.h>

@class NSMutableOrderedSet<ObjectType>, NSPointerArray;

namespace foundation {

/// Guards the variables of all operations and queues, since dependencies join
/// them all. No overridable method is called under it.
class OperationLock {
public:
  OperationLock() { pthread_mutex_lock(&mutex); }
  ~OperationLock() { pthread_mutex_unlock(&mutex); }
  OperationLock(const OperationLock &) = delete;

  /// Returns after some operation has finished, or sooner.
  void wait() { pthread_cond_wait(&finishing, &mutex); }
  void wakeWaiters() { pthread_cond_broadcast(&finishing); }

private:
  static inline pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static inline pthread_cond_t finishing = PTHREAD_COND_INITIALIZER;
};

/// Where an operation stands in its queue.
enum class Stage : char { Outside, Waiting, Ready, Started, Left };

/// Keeps `operation` from being ready until `earlier` has finished, without
/// listing it as a dependency. Needs the lock.
void orderOperations(NSOperation *earlier, NSOperation *operation);

// For an operation to tell its queue.
void offerOperation(NSOperationQueue *queue, NSOperation *operation);
void retireOperation(NSOperationQueue *queue, NSOperation *operation);

} // namespace foundation

@interface NSOperation () {
@public
  /// Strong, so that a queue lasts as long as its work.
  NSOperationQueue *__queue;
  foundation::Stage __stage;
  /// Its place in the order of adding, and its priority when it became ready.
  uint64_t __serial;
  NSInteger __rank;
  bool __isWaitedFor, __hasEnded;
}
@end
