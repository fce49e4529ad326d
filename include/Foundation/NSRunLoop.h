// A thread's run loop, and messages that wait for one.

#include <CoreFoundation/CFRunLoop.h>
#import <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSPort, NSTimer;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSRunLoopMode;
FOUNDATION_EXPORT NSRunLoopMode const NSDefaultRunLoopMode;
FOUNDATION_EXPORT NSRunLoopMode const NSRunLoopCommonModes;

@interface NSRunLoop : NSObject
@property(class, readonly, strong) NSRunLoop *currentRunLoop;
@property(class, readonly, strong) NSRunLoop *mainRunLoop;
@property(nullable, readonly, copy) NSRunLoopMode currentMode;
- (CFRunLoopRef)getCFRunLoop CF_RETURNS_NOT_RETAINED;

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;
- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode;

/// Runs the default mode for as long as it has something to wait for.
- (void)run;
- (void)runUntilDate:(NSDate *)limit;
/// Returns once it has handled a source, which a timer is not. Gives NO if the
/// mode has nothing to wait for.
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;
- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;
/// Takes one turn without waiting, then gives the next timer's date; nil if the
/// mode has nothing to wait for.
- (nullable NSDate *)limitDateForMode:(NSRunLoopMode)mode;

- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes
                 block:(void (^)(void))block;
@end

@interface NSRunLoop (NSOrderedPerform)
/// Sends the message in the next turn, those of lower order first.
- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(nullable id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes;
- (void)cancelPerformSelector:(SEL)selector
                       target:(id)target
                     argument:(nullable id)argument;
- (void)cancelPerformSelectorsWithTarget:(id)target;
@end

/// These use the current thread's loop, and retain the receiver and argument.
@interface NSObject (NSDelayedPerforming)
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(nullable id)argument;
@end

NS_ASSUME_NONNULL_END
