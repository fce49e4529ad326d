#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>
#include <dispatch/dispatch.h>

#define DEFINE_NAME(name) NSString *const name = @ #name
DEFINE_NAME(NSProgressKindFile);
DEFINE_NAME(NSProgressEstimatedTimeRemainingKey);
DEFINE_NAME(NSProgressThroughputKey);
DEFINE_NAME(NSProgressFileOperationKindKey);
DEFINE_NAME(NSProgressFileURLKey);
DEFINE_NAME(NSProgressFileTotalCountKey);
DEFINE_NAME(NSProgressFileCompletedCountKey);
DEFINE_NAME(NSProgressFileOperationKindDownloading);
DEFINE_NAME(NSProgressFileOperationKindDecompressingAfterDownloading);
DEFINE_NAME(NSProgressFileOperationKindReceiving);
DEFINE_NAME(NSProgressFileOperationKindCopying);
DEFINE_NAME(NSProgressFileOperationKindUploading);

/// One call of -becomeCurrentWithPendingUnitCount:.
@interface __NSProgressScope : NSObject {
@public
  NSProgress *_progress;
  int64_t _share;
  BOOL _hasChild;
  __NSProgressScope *_outer;
}
@end

@implementation __NSProgressScope
@end

/// Retained.
static _Thread_local void *innermostScope;

static __NSProgressScope *currentScope(void) {
  return (__bridge __NSProgressScope *)innermostScope;
}

static void setCurrentScope(__NSProgressScope *scope) {
  CFBridgingRelease(innermostScope);
  innermostScope = (void *)CFBridgingRetain(scope);
}

/// Guards all trees. Observers and handlers are never called under it.
#define TREES __NSProgressScope.class

@implementation NSProgress {
  int64_t _total, _completed;
  __weak NSProgress *_parent;
  /// The unfinished ones. A child that finishes adds its share to `_completed`.
  NSMutableSet<NSProgress *> *_children;
  /// How many of the parent's units this stands for, and how many it has done.
  int64_t _share;
  double _contribution, _contributionsOfChildren;
  BOOL _isChild, _isCancelled, _isPaused;
  void (^_cancellationHandler)(void);
  NSString *_description, *_additionalDescription;
  NSMutableDictionary *_userInfo;
}

+ (NSProgress *)currentProgress {
  return innermostScope ? currentScope()->_progress : nil;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count {
  NSProgress *progress = [[self alloc] initWithParent:self.currentProgress
                                             userInfo:nil];
  progress.totalUnitCount = count;
  return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count {
  NSProgress *progress = [self new];
  progress.totalUnitCount = count;
  return progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)share {
  NSProgress *progress = [self discreteProgressWithTotalUnitCount:count];
  [parent addChild:progress withPendingUnitCount:share];
  return progress;
}

- (instancetype)init {
  return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent
                      userInfo:(NSDictionary *)userInfo {
  if (parent && parent != NSProgress.currentProgress)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the parent must be the current progress");
  if ((self = [super init])) {
    _cancellable = YES;
    _children = [NSMutableSet new];
    _userInfo = [userInfo mutableCopy] ?: [NSMutableDictionary new];
    // Only the first gets the pending units.
    if (parent && !currentScope()->_hasChild) {
      currentScope()->_hasChild = YES;
      [parent addChild:self withPendingUnitCount:currentScope()->_share];
    }
  }
  return self;
}

static BOOL isIndeterminate(NSProgress *self) {
  return self->_total < 0 || self->_completed < 0 ||
         (self->_total == 0 && self->_completed == 0);
}

static BOOL isFinished(NSProgress *self) {
  return !isIndeterminate(self) && self->_completed >= self->_total;
}

static double fractionOf(NSProgress *self) {
  if (isIndeterminate(self))
    return 0;
  return self->_total ? (self->_completed + self->_contributionsOfChildren) /
                            self->_total
                      : 1;
}

/// The progress whose observers this thread is showing the value that a flag
/// had before it flipped.
static _Thread_local void *flippedProgress;
static _Thread_local BOOL (*flippedFlag)(NSProgress *);

static BOOL shownValue(NSProgress *self, BOOL (*flag)(NSProgress *)) {
  return flag(self) !=
         (flippedProgress == (__bridge void *)self && flippedFlag == flag);
}

static void announceFlip(NSProgress *self, NSString *key,
                         BOOL (*flag)(NSProgress *)) {
  flippedProgress = (__bridge void *)self;
  flippedFlag = flag;
  @try {
    [self willChangeValueForKey:key];
  } @finally {
    flippedProgress = NULL;
  }
  [self didChangeValueForKey:key];
}

/// Runs `change` under the lock, and carries its effect up the tree.
static void changeCounts(NSProgress *self, NSString *count,
                         void (^change)(void)) {
  NSMutableArray *keys = [@[
    @"fractionCompleted", @"localizedDescription",
    @"localizedAdditionalDescription"
  ] mutableCopy];
  if (count)
    [keys addObject:count];
  for (NSString *key in keys)
    [self willChangeValueForKey:key];
  NSProgress *parent;
  BOOL wasFinished, wasIndeterminate, finished, indeterminate;
  @synchronized(TREES) {
    wasFinished = isFinished(self);
    wasIndeterminate = isIndeterminate(self);
    change();
    finished = isFinished(self);
    indeterminate = isIndeterminate(self);
    parent = self->_parent;
  }
  // Whether these two change is known only now.
  if (finished != wasFinished)
    announceFlip(self, @"finished", isFinished);
  if (indeterminate != wasIndeterminate)
    announceFlip(self, @"indeterminate", isIndeterminate);
  for (NSString *key in keys.reverseObjectEnumerator)
    [self didChangeValueForKey:key];
  if (!parent)
    return;
  changeCounts(parent, finished ? @"completedUnitCount" : nil, ^{
    if (!self->_parent)
      return;
    parent->_contributionsOfChildren -= self->_contribution;
    self->_contribution =
        isFinished(self) ? 0 : fractionOf(self) * self->_share;
    parent->_contributionsOfChildren += self->_contribution;
    if (!isFinished(self))
      return;
    self->_parent = nil;
    parent->_completed += self->_share;
    [parent->_children removeObject:self];
    if (!parent->_children.count)
      parent->_contributionsOfChildren = 0;
  });
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return ![key hasSuffix:@"UnitCount"];
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)share {
  requireArgument(self, _cmd, child, "child");
  @synchronized(TREES) {
    if (child->_isChild)
      raiseInMethod(NSInvalidArgumentException, self, _cmd,
                    @"the progress is already the child of another");
    for (NSProgress *above = self; above; above = above->_parent)
      if (above == child)
        raiseInMethod(NSInvalidArgumentException, self, _cmd,
                      @"a progress cannot be a part of itself");
    child->_isChild = YES;
    child->_parent = self;
    child->_share = share;
    [_children addObject:child];
  }
  if (child.fractionCompleted > 0)
    changeCounts(child, nil,
                 ^{
                 });
  if (self.isCancelled)
    [child cancel];
  if (self.isPaused)
    [child pause];
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)share {
  __NSProgressScope *scope = [__NSProgressScope new];
  scope->_progress = self;
  scope->_share = share;
  scope->_outer = currentScope();
  setCurrentScope(scope);
}

- (void)resignCurrent {
  if (NSProgress.currentProgress != self)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the receiver is not the current progress on this thread");
  NS_VALID_UNTIL_END_OF_SCOPE __NSProgressScope *scope = currentScope();
  setCurrentScope(scope->_outer);
  if (!scope->_hasChild)
    changeCounts(self, @"completedUnitCount", ^{
      self->_completed += scope->_share;
    });
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)share
                                  usingBlock:(NS_NOESCAPE void (^)(void))work {
  [self becomeCurrentWithPendingUnitCount:share];
  @try {
    work();
  } @finally {
    [self resignCurrent];
  }
}

// clang-format off
#define LOCKED_GETTER(Type, name, value) - (Type)name { @synchronized(TREES) { return value; } }
#define USER_INFO_PROPERTY(Type, name, setter, key)                            \
  LOCKED_GETTER(Type, name, _userInfo[key])                                    \
  - (void)setter:(Type)value { [self setUserInfoObject:[value copy] forKey:key]; }

LOCKED_GETTER(int64_t, totalUnitCount, _total)
LOCKED_GETTER(int64_t, completedUnitCount, _completed)
LOCKED_GETTER(double, fractionCompleted, fractionOf(self))
LOCKED_GETTER(BOOL, isIndeterminate, shownValue(self, isIndeterminate))
LOCKED_GETTER(BOOL, isFinished, shownValue(self, isFinished))
LOCKED_GETTER(BOOL, isCancelled, _isCancelled)
LOCKED_GETTER(BOOL, isPaused, _isPaused)
LOCKED_GETTER(dispatch_block_t, cancellationHandler, _cancellationHandler)
LOCKED_GETTER(NSDictionary *, userInfo, [_userInfo copy])
USER_INFO_PROPERTY(NSNumber *, estimatedTimeRemaining, setEstimatedTimeRemaining, NSProgressEstimatedTimeRemainingKey)
USER_INFO_PROPERTY(NSNumber *, throughput, setThroughput, NSProgressThroughputKey)
USER_INFO_PROPERTY(NSString *, fileOperationKind, setFileOperationKind, NSProgressFileOperationKindKey)
USER_INFO_PROPERTY(NSURL *, fileURL, setFileURL, NSProgressFileURLKey)
USER_INFO_PROPERTY(NSNumber *, fileTotalCount, setFileTotalCount, NSProgressFileTotalCountKey)
USER_INFO_PROPERTY(NSNumber *, fileCompletedCount, setFileCompletedCount, NSProgressFileCompletedCountKey)

- (void)setTotalUnitCount:(int64_t)count {
  changeCounts(self, @"totalUnitCount", ^{ self->_total = count; });
}
// clang-format on

- (void)setCompletedUnitCount:(int64_t)count {
  changeCounts(self, @"completedUnitCount", ^{
    self->_completed = count;
  });
}

- (void)setUserInfoObject:(id)object forKey:(NSString *)key {
  [self willChangeValueForKey:@"userInfo"];
  @synchronized(TREES) {
    _userInfo[key] = object;
  }
  [self didChangeValueForKey:@"userInfo"];
}

- (NSString *)localizedDescription {
  @synchronized(TREES) {
    return _description
               ?: [NSString
                      stringWithFormat:@"%d%% completed",
                                       (int)(fractionOf(self) * 100 + 1e-9)];
  }
}

- (void)setLocalizedDescription:(NSString *)text {
  @synchronized(TREES) {
    _description = [text copy];
  }
}

- (NSString *)localizedAdditionalDescription {
  @synchronized(TREES) {
    if (_additionalDescription || isIndeterminate(self))
      return _additionalDescription ?: @"";
    return [NSString stringWithFormat:@"%ld of %ld", _completed, _total];
  }
}

- (void)setLocalizedAdditionalDescription:(NSString *)text {
  @synchronized(TREES) {
    _additionalDescription = [text copy];
  }
}

static void runLater(dispatch_block_t handler) {
  if (handler)
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), handler);
}

- (void)setCancellationHandler:(void (^)(void))handler {
  @synchronized(TREES) {
    _cancellationHandler = handler;
    if (_isCancelled)
      runLater(handler);
  }
}

/// If that is a change, runs the handler and sends `selector` to the children.
static void setFlag(NSProgress *self, BOOL *flag, BOOL value, NSString *key,
                    SEL selector, dispatch_block_t (^handler)(void)) {
  NSArray *children;
  [self willChangeValueForKey:key];
  @synchronized(TREES) {
    if (*flag != value) {
      *flag = value;
      runLater(handler());
      children = self->_children.allObjects;
    }
  }
  [self didChangeValueForKey:key];
  [children makeObjectsPerformSelector:selector];
}

- (void)cancel {
  if (!self.isCancelled)
    setFlag(self, &_isCancelled, YES, @"cancelled", _cmd, ^{
      return self->_cancellationHandler;
    });
}

- (void)pause {
  if (!self.isPaused)
    setFlag(self, &_isPaused, YES, @"paused", _cmd, ^{
      return self.pausingHandler;
    });
}

- (void)resume {
  if (self.isPaused)
    setFlag(self, &_isPaused, NO, @"paused", _cmd, ^{
      return self.resumingHandler;
    });
}

@end
