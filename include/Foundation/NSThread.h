// Threads as objects.

#import <Foundation/NSDate.h>
#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSMutableDictionary<KeyType, ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const
    NSWillBecomeMultiThreadedNotification;
/// Never posted, as on Apple's systems.
FOUNDATION_EXPORT NSNotificationName const
    NSDidBecomeSingleThreadedNotification;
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
+ (double)threadPriority;
+ (BOOL)setThreadPriority:(double)priority;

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
/// These two are hints, which are kept and do not change the scheduling.
@property double threadPriority;
@property NSQualityOfService qualityOfService;
@property(readonly, retain) NSMutableDictionary *threadDictionary;
@property(readonly) BOOL isMainThread;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isCancelled) BOOL cancelled;
@end

/// Without `modes`, the thread's run loop sends the message in a common mode.
/// Waiting for a thread that ends first raises NSDestinationInvalidException.
@interface NSObject (NSThreadPerformAdditions)
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(nullable id)argument
                      waitUntilDone:(BOOL)wait;
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(nullable id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)wait;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)wait
                  modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelectorInBackground:(SEL)selector
                         withObject:(nullable id)argument;
@end

NS_ASSUME_NONNULL_END
