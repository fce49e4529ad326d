#import <QuartzCore/CAMediaTiming.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const kCATransactionAnimationDuration,
    *const kCATransactionDisableActions,
        *const kCATransactionAnimationTimingFunction,
            *const kCATransactionCompletionBlock;

@interface CATransaction : NSObject
+ (void)begin;
+ (void)commit;
+ (void)flush;
@property(class) CFTimeInterval animationDuration;
@property(class) BOOL disableActions;
@property(class, nullable) CAMediaTimingFunction *animationTimingFunction;
/// Runs on the main thread, when the animations that are added after it have
/// ended.
@property(class, nullable, copy) void (^completionBlock)(void);
+ (nullable id)valueForKey:(NSString *)key;
+ (void)setValue:(nullable id)value forKey:(NSString *)key;
@end

NS_ASSUME_NONNULL_END
