#import <Foundation/NSDate.h>

@class NSInvocation;

NS_ASSUME_NONNULL_BEGIN

/// A run loop retains its timers, and a timer its target and user info, until
/// it is invalidated. One that repeats skips the firings that it is late for.
/// The `scheduled…` methods add it to the current loop's default mode.
@interface NSTimer : NSObject
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                           repeats:(BOOL)repeats
                             block:(void (^)(NSTimer *timer))block;
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(nullable id)userInfo
                           repeats:(BOOL)repeats;
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *timer))block;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(nullable id)userInfo
                                    repeats:(BOOL)repeats;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats;
- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *timer))block;
- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(nullable id)userInfo
                         repeats:(BOOL)repeats;

/// Fires now. A repeating timer keeps its schedule.
- (void)fire;
- (void)invalidate;
@property(readonly, getter=isValid) BOOL valid;
@property(copy) NSDate *fireDate;
/// 0 if the timer does not repeat.
@property(readonly) NSTimeInterval timeInterval;
/// How late the timer may fire. The loop makes no use of the licence.
@property NSTimeInterval tolerance;
@property(nullable, readonly, retain) id userInfo;
@end

NS_ASSUME_NONNULL_END
