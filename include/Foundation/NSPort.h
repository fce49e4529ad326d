// Ports, which carry messages between the threads of one process.

#import <Foundation/NSNotification.h>
#import <Foundation/NSRunLoop.h>

@class NSMutableArray<ObjectType>, NSPortMessage;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const NSPortDidBecomeInvalidNotification;

@protocol NSPortDelegate <NSObject>
@optional
- (void)handlePortMessage:(NSPortMessage *)message;
@end

/// A loop keeps running while one of its mode's ports is valid.
@interface NSPort : NSObject <NSCopying>
+ (NSPort *)port;
@property(readonly, getter=isValid) BOOL valid;
- (void)invalidate;
@property(nullable, weak) id<NSPortDelegate> delegate;
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;

@property(readonly) NSUInteger reservedSpaceLength;
/// Sending never waits. It gives NO if the port is invalid.
- (BOOL)sendBeforeDate:(NSDate *)limit
            components:(nullable NSMutableArray *)components
                  from:(nullable NSPort *)replyPort
              reserved:(NSUInteger)reserved;
- (BOOL)sendBeforeDate:(NSDate *)limit
                 msgid:(NSUInteger)identifier
            components:(nullable NSMutableArray *)components
                  from:(nullable NSPort *)replyPort
              reserved:(NSUInteger)reserved;
@end

@protocol NSMachPortDelegate <NSPortDelegate>
@end

/// The class of +[NSPort port]. No kernel port is behind it.
@interface NSMachPort : NSPort
@end

NS_ASSUME_NONNULL_END
