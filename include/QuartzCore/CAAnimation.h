#import <QuartzCore/CALayer.h>

NS_ASSUME_NONNULL_BEGIN

@protocol CAAnimationDelegate <NSObject>
@optional
- (void)animationDidStart:(CAAnimation *)animation;
- (void)animationDidStop:(CAAnimation *)animation finished:(BOOL)finished;
@end

/// An animation starts and stops on time. As on iOS it leaves its layer's
/// values alone; there is no presentation layer to show it. Key-value coding
/// stores a value for any key.
@interface CAAnimation : NSObject <NSCopying, CAMediaTiming, CAAction>
+ (instancetype)animation;
@property(nonatomic, nullable) CAMediaTimingFunction *timingFunction;
@property(nonatomic, nullable, strong) id<CAAnimationDelegate> delegate;
@property(nonatomic, getter=isRemovedOnCompletion) BOOL removedOnCompletion;
@end

@interface CAPropertyAnimation : CAAnimation
+ (instancetype)animationWithKeyPath:(nullable NSString *)path;
@property(nonatomic, nullable, copy) NSString *keyPath;
@property(nonatomic, getter=isAdditive) BOOL additive;
@property(nonatomic, getter=isCumulative) BOOL cumulative;
@end

@interface CABasicAnimation : CAPropertyAnimation
@property(nonatomic, nullable) id fromValue, toValue, byValue;
@end

@interface CASpringAnimation : CABasicAnimation
@property(nonatomic) CGFloat mass, stiffness, damping, initialVelocity;
/// When the swing has fallen to a thousandth.
@property(nonatomic, readonly) CFTimeInterval settlingDuration;
@end

FOUNDATION_EXPORT NSString *const kCAAnimationLinear,
    *const kCAAnimationDiscrete,
        *const kCAAnimationPaced,
            *const kCAAnimationCubic,
                *const kCAAnimationCubicPaced,
                    *const kCAAnimationRotateAuto,
                        *const kCAAnimationRotateAutoReverse;

@interface CAKeyframeAnimation : CAPropertyAnimation
@property(nonatomic, nullable, copy) NSArray *values;
@property(nonatomic, nullable) CGPathRef path;
@property(nonatomic, nullable, copy) NSArray<NSNumber *> *keyTimes;
@property(nonatomic, nullable, copy)
    NSArray<CAMediaTimingFunction *> *timingFunctions;
@property(nonatomic, copy) NSString *calculationMode;
@property(nonatomic, nullable, copy) NSString *rotationMode;
@end

typedef NSString *CATransitionType NS_TYPED_ENUM;
typedef NSString *CATransitionSubtype NS_TYPED_ENUM;
FOUNDATION_EXPORT CATransitionType const kCATransitionFade, kCATransitionMoveIn,
    kCATransitionPush, kCATransitionReveal;
FOUNDATION_EXPORT CATransitionSubtype const kCATransitionFromRight,
    kCATransitionFromLeft, kCATransitionFromTop, kCATransitionFromBottom;
/// The key of every transition, whatever key it was added with.
FOUNDATION_EXPORT NSString *const kCATransition;

@interface CATransition : CAAnimation
@property(nonatomic, copy) CATransitionType type;
@property(nonatomic, nullable, copy) CATransitionSubtype subtype;
@property(nonatomic) float startProgress, endProgress;
@end

@interface CAAnimationGroup : CAAnimation
@property(nonatomic, nullable, copy) NSArray<CAAnimation *> *animations;
@end

NS_ASSUME_NONNULL_END
