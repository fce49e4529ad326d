#import <QuartzCore/CALayer.h>

NS_ASSUME_NONNULL_BEGIN

/// Fires 60 times a second. Retains its target until it is invalidated.
@interface CADisplayLink : NSObject
+ (CADisplayLink *)displayLinkWithTarget:(id)target selector:(SEL)selector;
- (void)addToRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)invalidate;
@property(nonatomic, readonly) CFTimeInterval timestamp, targetTimestamp,
    duration;
@property(nonatomic, getter=isPaused) BOOL paused;
@property(nonatomic) NSInteger preferredFramesPerSecond, frameInterval;
@end

NS_ASSUME_NONNULL_END
