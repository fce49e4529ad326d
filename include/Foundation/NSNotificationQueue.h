#import <Foundation/NSNotification.h>
#import <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSPostingStyle) {
  NSPostWhenIdle = 1,
  NSPostASAP = 2,
  NSPostNow = 3,
};

typedef NS_OPTIONS(NSUInteger, NSNotificationCoalescing) {
  NSNotificationNoCoalescing = 0,
  NSNotificationCoalescingOnName = 1,
  NSNotificationCoalescingOnSender = 2,
};

/// Holds notifications until the enqueuing thread's run loop gets to them.
@interface NSNotificationQueue : NSObject
/// Each thread has its own, which posts to the default center.
@property(class, readonly, strong) NSNotificationQueue *defaultQueue;
- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center;
/// Coalesces on both name and sender, and posts in the default mode.
- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style;
/// Drops the notification if one that matches is waiting; NSPostNow drops those
/// that are waiting instead.
- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)dequeueNotificationsMatching:(NSNotification *)notification
                        coalesceMask:(NSUInteger)mask;
@end

NS_ASSUME_NONNULL_END
