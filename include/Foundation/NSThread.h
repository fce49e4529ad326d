// Threads as objects.

#import <Foundation/NSDate.h>
#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSMutableDictionary<KeyType, ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const NSThreadWillExitNotification;

@interface NSThread : NSObject
@property(class, readonly, strong) NSThread *currentThread;
@property(class, readonly, strong) NSThread *mainThread;
@property(class, readonly) BOOL isMainThread;
@property(class, readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property(class, readonly, copy) NSArray<NSString *> *callStackSymbols;
+ (BOOL)isMultiThreaded;
+ (void)detachNewThreadWithBlock:(void (^)(void))block;
+ (void)detachNewThreadSelector:(SEL)selector
                       toTarget:(id)target
                     withObject:(nullable id)argument;
+ (void)sleepForTimeInterval:(NSTimeInterval)interval;
+ (void)sleepUntilDate:(NSDate *)date;
+ (void)exit;

- (instancetype)init;
- (instancetype)initWithBlock:(void (^)(void))block;
- (instancetype)initWithTarget:(id)target
                      selector:(SEL)selector
                        object:(nullable id)argument;
- (void)start;
/// The thread's body, which a subclass may override.
- (void)main;
- (void)cancel;
@property(nullable, copy) NSString *name;
/// In bytes; 0 stands for the system's default.
@property NSUInteger stackSize;
@property(readonly, retain) NSMutableDictionary *threadDictionary;
@property(readonly) BOOL isMainThread;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isCancelled) BOOL cancelled;
@end

@interface NSObject (NSThreadPerformAdditions)
- (void)performSelectorInBackground:(SEL)selector
                         withObject:(nullable id)argument;
@end

NS_ASSUME_NONNULL_END
