#import "Operation/Scheduling.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSPointerArray.h>
#import <Foundation/NSString.h>

using namespace foundation;

enum class Phase : char { Unstarted, Executing, Finished };

/// Watches the operations whose classes keep their own state.
@interface __NSOperationObserver : NSObject
@end

static __NSOperationObserver *stateObserver() {
  static __NSOperationObserver *const observer = [__NSOperationObserver new];
  return observer;
}

/// Subclasses announce their state under either name.
static NSString *const StateKeys[] = {@"isFinished", @"finished", @"isReady",
                                      @"ready"};

static void willChange(NSOperation *self, NSString *key, NSString *alias) {
  [self willChangeValueForKey:key];
  [self willChangeValueForKey:alias];
}

static void didChange(NSOperation *self, NSString *key, NSString *alias) {
  [self didChangeValueForKey:alias];
  [self didChangeValueForKey:key];
}

@implementation NSOperation {
  Phase _phase;
  bool _isClaimed, _isCancelled, _isObserved;
  NSMutableOrderedSet<NSOperation *> *_dependencies;
  /// How many dependencies and barriers are unfinished.
  NSUInteger _obstacles;
  /// Weak: the operations for which this is an obstacle.
  NSPointerArray *_dependents;
  NSOperationQueuePriority _queuePriority;
  void (^_completionBlock)(void);
}

static bool overrides(NSOperation *self, SEL selector) {
  return [self methodForSelector:selector] !=
         [NSOperation instanceMethodForSelector:selector];
}

- (instancetype)init {
  if ((self = [super init])) {
    _qualityOfService = NSQualityOfServiceDefault;
    _threadPriority = 0.5;
    _isObserved = overrides(self, @selector(isFinished)) ||
                  overrides(self, @selector(isReady));
    if (_isObserved)
      for (NSString *key : StateKeys)
        [self addObserver:stateObserver()
               forKeyPath:key
                  options:0
                  context:nullptr];
  }
  return self;
}

- (void)dealloc {
  if (_isObserved)
    for (NSString *key : StateKeys)
      [self removeObserver:stateObserver() forKeyPath:key];
  if (!_dependencies)
    return;
  // Freeing a long chain of dependencies would overflow the stack, so the
  // outermost call frees them in a loop.
  static thread_local __unsafe_unretained NSMutableArray *unreleased;
  NS_VALID_UNTIL_END_OF_SCOPE NSMutableArray *own =
      unreleased ? nil : [NSMutableArray new];
  [(own ?: unreleased) addObject:_dependencies];
  _dependencies = nil;
  if (!own)
    return;
  unreleased = own;
  while (own.count) {
    NS_VALID_UNTIL_END_OF_SCOPE NSArray *batch = [own copy];
    [own removeAllObjects];
  }
  unreleased = nil;
}

static void offerIfReady(NSOperation *self) {
  NSOperationQueue *queue;
  {
    OperationLock lock;
    if (self->__stage == Stage::Waiting)
      queue = self->__queue;
  }
  if (queue)
    offerOperation(queue, self);
}

/// Announces a change of readiness around `change`, which runs under the lock.
static void changeReadiness(NSOperation *self,
                            NS_NOESCAPE void (^change)(void)) {
  willChange(self, @"isReady", @"ready");
  {
    OperationLock lock;
    change();
  }
  didChange(self, @"isReady", @"ready");
  offerIfReady(self);
}

void foundation::orderOperations(NSOperation *earlier, NSOperation *operation) {
  if (earlier->__hasEnded)
    return;
  if (!earlier->_dependents)
    earlier->_dependents = [NSPointerArray weakObjectsPointerArray];
  [earlier->_dependents addPointer:(__bridge void *)operation];
  operation->_obstacles++;
}

/// Without the setter, which a subclass may have overridden to wrap the block.
static void storeCompletion(NSOperation *self, void (^block)(void)) {
  NS_VALID_UNTIL_END_OF_SCOPE id old;
  OperationLock lock;
  old = self->_completionBlock;
  self->_completionBlock = block;
}

- (void (^)(void))completionBlock {
  OperationLock lock;
  return _completionBlock;
}

- (void)setCompletionBlock:(void (^)(void))block {
  storeCompletion(self, block);
}

/// Lets go all that waits for the operation, once it says that it has finished.
static void endIfFinished(NSOperation *self) {
  if (!self.isFinished)
    return;
  NSPointerArray *dependents;
  NSOperationQueue *queue;
  {
    OperationLock lock;
    if (self->__hasEnded)
      return;
    self->__hasEnded = true;
    dependents = self->_dependents;
    self->_dependents = nil;
    queue = self->__queue;
  }
  void (^completion)(void) = self.completionBlock;
  if (completion) {
    storeCompletion(self, nil);
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
      completion();
      // The block may refer to the operation weakly.
      (void)self;
    });
  }
  for (NSOperation *dependent in dependents.allObjects)
    changeReadiness(dependent, ^{
      dependent->_obstacles--;
    });
  if (queue)
    retireOperation(queue, self);
  OperationLock lock;
  self->__stage = Stage::Left;
  if (self->__isWaitedFor)
    lock.wakeWaiters();
}

static void setPhase(NSOperation *self, Phase phase) {
  bool changesExecuting =
      phase == Phase::Executing || self->_phase == Phase::Executing;
  if (changesExecuting)
    willChange(self, @"isExecuting", @"executing");
  if (phase == Phase::Finished)
    willChange(self, @"isFinished", @"finished");
  {
    OperationLock lock;
    self->_phase = phase;
  }
  if (phase == Phase::Finished)
    didChange(self, @"isFinished", @"finished");
  if (changesExecuting)
    didChange(self, @"isExecuting", @"executing");
}

- (void)start {
  if (self.isFinished)
    return;
  bool isCancelled = self.isCancelled;
  if (!isCancelled && !self.isReady)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"receiver is not yet ready to execute");
  if (__atomic_exchange_n(&_isClaimed, true, __ATOMIC_ACQ_REL))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"receiver is already executing");
  if (!isCancelled) {
    setPhase(self, Phase::Executing);
    @autoreleasepool {
      [self main];
    }
  }
  setPhase(self, Phase::Finished);
  endIfFinished(self);
}

- (void)main {
}

- (void)cancel {
  {
    OperationLock lock;
    if (_isCancelled || __hasEnded)
      return;
  }
  willChange(self, @"isCancelled", @"cancelled");
  changeReadiness(self, ^{
    self->_isCancelled = true;
  });
  didChange(self, @"isCancelled", @"cancelled");
}

- (void)waitUntilFinished {
  OperationLock lock;
  __isWaitedFor = true;
  while (__stage != Stage::Left)
    lock.wait();
}

- (BOOL)isCancelled {
  OperationLock lock;
  return _isCancelled;
}

- (BOOL)isExecuting {
  OperationLock lock;
  return _phase == Phase::Executing;
}

- (BOOL)isFinished {
  OperationLock lock;
  return _phase == Phase::Finished;
}

- (BOOL)isReady {
  OperationLock lock;
  return _obstacles == 0 || _isCancelled;
}

- (BOOL)isAsynchronous {
  return overrides(self, @selector(isConcurrent)) && self.isConcurrent;
}

- (BOOL)isConcurrent {
  return !overrides(self, @selector(isConcurrent)) &&
         overrides(self, @selector(isAsynchronous)) && self.isAsynchronous;
}

- (void)addDependency:(NSOperation *)operation {
  requireArgument(self, _cmd, operation, "dependency");
  [self willChangeValueForKey:@"dependencies"];
  changeReadiness(self, ^{
    if (!self->_dependencies)
      self->_dependencies = [NSMutableOrderedSet new];
    if ([self->_dependencies containsObject:operation])
      return;
    [self->_dependencies addObject:operation];
    orderOperations(operation, self);
  });
  [self didChangeValueForKey:@"dependencies"];
}

- (void)removeDependency:(NSOperation *)operation {
  [self willChangeValueForKey:@"dependencies"];
  changeReadiness(self, ^{
    if (![self->_dependencies containsObject:operation])
      return;
    [self->_dependencies removeObject:operation];
    NSPointerArray *dependents = operation->_dependents;
    for (NSUInteger i = dependents.count; i-- > 0;)
      if ([dependents pointerAtIndex:i] == (__bridge void *)self) {
        [dependents removePointerAtIndex:i];
        self->_obstacles--;
        return;
      }
  });
  [self didChangeValueForKey:@"dependencies"];
}

- (NSArray *)dependencies {
  OperationLock lock;
  return _dependencies ? [NSArray arrayWithArray:_dependencies.array]
                       : [NSArray array];
}

- (NSOperationQueuePriority)queuePriority {
  OperationLock lock;
  return _queuePriority;
}

- (void)setQueuePriority:(NSOperationQueuePriority)priority {
  NSOperationQueue *queue;
  {
    OperationLock lock;
    // Other values are rounded towards normal.
    _queuePriority = NSOperationQueuePriority(
        MAX(MIN(NSInteger(priority), 8L), -8L) / 4 * 4);
    if (__stage == Stage::Ready)
      queue = __queue;
  }
  if (queue)
    offerOperation(queue, self);
}

@end

@implementation __NSOperationObserver

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
  if ([path hasSuffix:@"inished"])
    endIfFinished(operation);
  else
    offerIfReady(operation);
}

@end
