// Units of work, and the queues that run them. They need libdispatch.

#import <Foundation/NSObject.h>

// Ours, even if libdispatch's own headers are earlier on the include path.
#include "../dispatch/dispatch.h"

@class NSArray<ObjectType>, NSInvocation, NSProgress;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
  NSOperationQueuePriorityVeryLow = -8,
  NSOperationQueuePriorityLow = -4,
  NSOperationQueuePriorityNormal = 0,
  NSOperationQueuePriorityHigh = 4,
  NSOperationQueuePriorityVeryHigh = 8,
};

/// A subclass overrides -main. An asynchronous one overrides -start,
/// -isExecuting and -isFinished instead, and announces their changes by
/// key-value observing.
@interface NSOperation : NSObject
- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;

@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isReady) BOOL ready;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(readonly, getter=isConcurrent) BOOL concurrent;

- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;

@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
@property double threadPriority;
@property(nullable, copy) NSString *name;
/// Runs on a global queue once the operation has finished, and then becomes
/// nil.
@property(nullable, copy) void (^completionBlock)(void);
@end

@interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
/// The blocks run concurrently.
- (void)addExecutionBlock:(void (^)(void))block;
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

@interface NSInvocationOperation : NSOperation
- (nullable instancetype)initWithTarget:(id)target
                               selector:(SEL)selector
                                 object:(nullable id)object;
- (instancetype)initWithInvocation:(NSInvocation *)invocation
    NS_DESIGNATED_INITIALIZER;
@property(readonly, retain) NSInvocation *invocation;
/// An NSValue if the method gives no object. Raises what the method raised.
@property(nullable, readonly, retain) id result;
@end

FOUNDATION_EXPORT NSExceptionName const
    NSInvocationOperationVoidResultException;
FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationCancelledException;

static const NSInteger NSOperationQueueDefaultMaxConcurrentOperationCount = -1;

@interface NSOperationQueue : NSObject
@property(class, readonly, strong) NSOperationQueue *mainQueue;
@property(class, readonly, strong, nullable) NSOperationQueue *currentQueue;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations
    waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
/// Runs after all that was added before it, and before all that is added later.
- (void)addBarrierBlock:(void (^)(void))barrier;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property(nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
/// Counts finished operations, once it has been given a total.
@property(readonly, strong) NSProgress *progress;
@property(nullable, assign) dispatch_queue_t underlyingQueue;
@end

NS_ASSUME_NONNULL_END
