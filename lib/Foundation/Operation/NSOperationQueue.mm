// A queue chooses which operation starts next. libdispatch finds it a thread.

#import "Operation/Scheduling.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSString.h>
#include <map>
#include <pthread/pthread.h>
#include <set>

using namespace foundation;

/// As many as Apple's systems start when operations block.
static constexpr NSUInteger DefaultWidth = 64;

static thread_local __unsafe_unretained NSOperationQueue *runningQueue;

@implementation NSOperationQueue {
  /// By serial number.
  std::map<uint64_t, NSOperation *> _operations;
  /// Ranks and serial numbers; the first starts next.
  std::set<std::pair<NSInteger, uint64_t>> _ready;
  uint64_t _nextSerial, _barrierSerial;
  NSUInteger _startedCount, _waiterCount;
  NSInteger _maximum;
  bool _isSuspended, _isMain, _hasBarrier;
  dispatch_queue_t _underlyingQueue;
  NSProgress *_progress;
}

+ (NSOperationQueue *)mainQueue {
  static NSOperationQueue *const main = [] {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.name = @"NSOperationQueue Main Queue";
    queue.qualityOfService = NSQualityOfServiceUserInteractive;
    queue->_maximum = 1;
    queue->_isMain = true;
    return queue;
  }();
  return main;
}

+ (NSOperationQueue *)currentQueue {
  return runningQueue ?: pthread_main_np() ? self.mainQueue : nil;
}

- (instancetype)init {
  if ((self = [super init])) {
    _maximum = NSOperationQueueDefaultMaxConcurrentOperationCount;
    _qualityOfService = NSQualityOfServiceDefault;
    _name = [NSString stringWithFormat:@"NSOperationQueue %p", self];
  }
  return self;
}

static dispatch_queue_t runnerFor(NSOperationQueue *self,
                                  NSOperation *operation) {
  if (dispatch_queue_t chosen = self.underlyingQueue)
    return chosen;
  NSQualityOfService quality = operation.qualityOfService;
  if (quality == NSQualityOfServiceDefault)
    quality = self.qualityOfService;
  // The queue has its own limit, and operations often block.
  return dispatch_get_global_queue(quality, DISPATCH_QUEUE_OVERCOMMIT)
             ?: dispatch_get_global_queue(QOS_CLASS_DEFAULT,
                                          DISPATCH_QUEUE_OVERCOMMIT);
}

static NSOperation *takeNext(NSOperationQueue *self) {
  OperationLock lock;
  NSUInteger width = self->_maximum < 0 ? DefaultWidth : self->_maximum;
  if (self->_isSuspended || self->_ready.empty() ||
      self->_startedCount >= width)
    return nil;
  NSOperation *next = self->_operations[self->_ready.begin()->second];
  self->_ready.erase(self->_ready.begin());
  next->__stage = Stage::Started;
  self->_startedCount++;
  return next;
}

static void startOperations(NSOperationQueue *self);

static void run(NSOperationQueue *self, NSOperation *operation) {
  if (operation.isReady || operation.isCancelled) {
    NSOperationQueue *outer = runningQueue;
    runningQueue = self;
    if (!operation.isFinished)
      [operation start];
    runningQueue = outer;
    return;
  }
  // It has gained a dependency since it was chosen.
  {
    OperationLock lock;
    if (!operation->__queue)
      return;
    operation->__stage = Stage::Waiting;
    self->_startedCount--;
  }
  offerOperation(self, operation);
  startOperations(self);
}

static void startOperations(NSOperationQueue *self) {
  while (NSOperation *operation = takeNext(self))
    dispatch_async(runnerFor(self, operation), ^{
      run(self, operation);
    });
}

static void markIfReady(NSOperationQueue *self, NSOperation *operation) {
  if (!operation.isReady)
    return;
  NSInteger rank = -operation.queuePriority;
  OperationLock lock;
  if (operation->__queue != self || operation->__stage > Stage::Ready)
    return;
  self->_ready.erase({operation->__rank, operation->__serial});
  self->_ready.insert({rank, operation->__serial});
  operation->__rank = rank;
  operation->__stage = Stage::Ready;
}

void foundation::offerOperation(NSOperationQueue *self,
                                NSOperation *operation) {
  markIfReady(self, operation);
  startOperations(self);
}

static void changeOperations(NSOperationQueue *self,
                             NS_NOESCAPE void (^change)(OperationLock &)) {
  [self willChangeValueForKey:@"operations"];
  [self willChangeValueForKey:@"operationCount"];
  {
    OperationLock lock;
    change(lock);
  }
  [self didChangeValueForKey:@"operationCount"];
  [self didChangeValueForKey:@"operations"];
}

void foundation::retireOperation(NSOperationQueue *self,
                                 NSOperation *operation) {
  NSProgress *progress;
  {
    OperationLock lock;
    progress = self->_progress;
  }
  if (progress.totalUnitCount > 0)
    [[NSProgress progressWithTotalUnitCount:1
                                     parent:progress
                           pendingUnitCount:1] setCompletedUnitCount:1];
  changeOperations(self, ^(OperationLock &lock) {
    self->_startedCount -= operation->__stage == Stage::Started;
    self->_ready.erase({operation->__rank, operation->__serial});
    self->_operations.erase(operation->__serial);
    operation->__queue = nil;
    if (self->_waiterCount && self->_operations.empty())
      lock.wakeWaiters();
  });
  startOperations(self);
}

/// Under the lock. Gives false if the operation is or was in a queue.
static bool enlist(NSOperationQueue *self, NSOperation *operation,
                   bool isBarrier) {
  if (operation->__stage != Stage::Outside || operation->__hasEnded)
    return false;
  operation->__queue = self;
  operation->__stage = Stage::Waiting;
  operation->__serial = self->_nextSerial++;
  auto last = self->_operations.lower_bound(self->_barrierSerial);
  if (isBarrier) {
    for (; last != self->_operations.end(); ++last)
      orderOperations(last->second, operation);
    self->_barrierSerial = operation->__serial;
    self->_hasBarrier = true;
  } else if (self->_hasBarrier && last != self->_operations.end() &&
             last->first == self->_barrierSerial) {
    orderOperations(last->second, operation);
  }
  self->_operations[operation->__serial] = operation;
  return true;
}

static void add(NSOperationQueue *self, SEL method,
                NSArray<NSOperation *> *operations, bool isBarrier) {
  for (NSOperation *operation in operations)
    if (operation.isFinished || operation.isExecuting)
      raiseInMethod(NSInvalidArgumentException, self, method,
                    @"operation is %s and cannot be enqueued",
                    operation.isFinished ? "finished" : "executing");
  __block bool areAllNew = true;
  changeOperations(self, ^(OperationLock &) {
    for (NSOperation *operation in operations)
      areAllNew &= enlist(self, operation, isBarrier);
  });
  for (NSOperation *operation in operations)
    markIfReady(self, operation);
  startOperations(self);
  if (!areAllNew)
    raiseInMethod(NSInvalidArgumentException, self, method,
                  @"operation is already enqueued on a queue");
}

- (void)addOperation:(NSOperation *)operation {
  if (operation)
    add(self, _cmd, [[NSArray alloc] initWithObjects:operation, nil], false);
}

- (void)addOperations:(NSArray<NSOperation *> *)operations
    waitUntilFinished:(BOOL)wait {
  operations = [operations copy];
  add(self, _cmd, operations, false);
  if (wait)
    [operations makeObjectsPerformSelector:@selector(waitUntilFinished)];
}

- (void)addOperationWithBlock:(void (^)(void))block {
  @autoreleasepool {
    [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
  }
}

- (void)addBarrierBlock:(void (^)(void))barrier {
  add(self, _cmd, @[ [NSBlockOperation blockOperationWithBlock:barrier] ],
      true);
}

- (void)cancelAllOperations {
  [self.operations makeObjectsPerformSelector:@selector(cancel)];
}

- (void)waitUntilAllOperationsAreFinished {
  OperationLock lock;
  _waiterCount++;
  while (!_operations.empty())
    lock.wait();
  _waiterCount--;
}

- (NSArray *)operations {
  NSMutableArray *all = [NSMutableArray new];
  OperationLock lock;
  for (const auto &entry : _operations)
    [all addObject:entry.second];
  return [all copy];
}

- (NSUInteger)operationCount {
  OperationLock lock;
  return _operations.size();
}

- (NSInteger)maxConcurrentOperationCount {
  OperationLock lock;
  return _maximum;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
  if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"count cannot be negative");
  if (!_isMain) {
    OperationLock lock;
    _maximum = count;
  }
  startOperations(self);
}

- (BOOL)isSuspended {
  OperationLock lock;
  return _isSuspended;
}

- (void)setSuspended:(BOOL)suspended {
  [self willChangeValueForKey:@"isSuspended"];
  if (!_isMain) {
    OperationLock lock;
    _isSuspended = suspended;
  }
  [self didChangeValueForKey:@"isSuspended"];
  startOperations(self);
}

- (dispatch_queue_t)underlyingQueue {
  if (_isMain)
    return dispatch_get_main_queue();
  OperationLock lock;
  return _underlyingQueue;
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue {
  if (self.operationCount)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"operation queue must be empty in order to change "
                  @"underlying dispatch queue");
  OperationLock lock;
  _underlyingQueue = queue;
}

- (NSProgress *)progress {
  OperationLock lock;
  if (!_progress)
    _progress = [NSProgress discreteProgressWithTotalUnitCount:0];
  return _progress;
}

@end
