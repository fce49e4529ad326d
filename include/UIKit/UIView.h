#import <QuartzCore/CALayer.h>
#import <UIKit/NSLayoutConstraint.h>
#import <UIKit/UIAppearance.h>
#import <UIKit/UIColor.h>
#import <UIKit/UIResponder.h>

NS_ASSUME_NONNULL_BEGIN

@class UIGestureRecognizer;

typedef NS_OPTIONS(NSUInteger, UIViewAutoresizing) {
  UIViewAutoresizingNone = 0,
  UIViewAutoresizingFlexibleLeftMargin = 1,
  UIViewAutoresizingFlexibleWidth = 2,
  UIViewAutoresizingFlexibleRightMargin = 4,
  UIViewAutoresizingFlexibleTopMargin = 8,
  UIViewAutoresizingFlexibleHeight = 16,
  UIViewAutoresizingFlexibleBottomMargin = 32,
};
typedef NS_ENUM(NSInteger, UIViewContentMode) {
  UIViewContentModeScaleToFill,
  UIViewContentModeScaleAspectFit,
  UIViewContentModeScaleAspectFill,
  UIViewContentModeRedraw,
  UIViewContentModeCenter,
  UIViewContentModeTop,
  UIViewContentModeBottom,
  UIViewContentModeLeft,
  UIViewContentModeRight,
  UIViewContentModeTopLeft,
  UIViewContentModeTopRight,
  UIViewContentModeBottomLeft,
  UIViewContentModeBottomRight,
};
typedef NS_OPTIONS(NSUInteger, UIViewAnimationOptions) {
  UIViewAnimationOptionLayoutSubviews = 1,
  UIViewAnimationOptionAllowUserInteraction = 2,
  UIViewAnimationOptionBeginFromCurrentState = 4,
  UIViewAnimationOptionRepeat = 8,
  UIViewAnimationOptionAutoreverse = 16,
  UIViewAnimationOptionCurveEaseInOut = 0,
  UIViewAnimationOptionCurveEaseIn = 1 << 16,
  UIViewAnimationOptionCurveEaseOut = 2 << 16,
  UIViewAnimationOptionCurveLinear = 3 << 16,
  UIViewAnimationOptionShowHideTransitionViews = 256,
  UIViewAnimationOptionTransitionNone = 0,
  UIViewAnimationOptionTransitionFlipFromLeft = 1 << 20,
  UIViewAnimationOptionTransitionFlipFromRight = 2 << 20,
  UIViewAnimationOptionTransitionCurlUp = 3 << 20,
  UIViewAnimationOptionTransitionCurlDown = 4 << 20,
  UIViewAnimationOptionTransitionCrossDissolve = 5 << 20,
  UIViewAnimationOptionTransitionFlipFromTop = 6 << 20,
  UIViewAnimationOptionTransitionFlipFromBottom = 7 << 20,
};
typedef NS_OPTIONS(NSUInteger, UIViewKeyframeAnimationOptions) {
  UIViewKeyframeAnimationOptionAllowUserInteraction = 2,
  UIViewKeyframeAnimationOptionRepeat = 8,
  UIViewKeyframeAnimationOptionAutoreverse = 16,
  UIViewKeyframeAnimationOptionCalculationModeLinear = 0,
  UIViewKeyframeAnimationOptionCalculationModeDiscrete = 1 << 10,
  UIViewKeyframeAnimationOptionCalculationModePaced = 2 << 10,
  UIViewKeyframeAnimationOptionCalculationModeCubic = 3 << 10,
};
typedef NS_ENUM(NSInteger, UIViewAnimationCurve) {
  UIViewAnimationCurveEaseInOut,
  UIViewAnimationCurveEaseIn,
  UIViewAnimationCurveEaseOut,
  UIViewAnimationCurveLinear,
};
typedef NS_ENUM(NSInteger, UIViewAnimationTransition) {
  UIViewAnimationTransitionNone,
  UIViewAnimationTransitionFlipFromLeft,
  UIViewAnimationTransitionFlipFromRight,
  UIViewAnimationTransitionCurlUp,
  UIViewAnimationTransitionCurlDown,
};
UIKIT_EXTERN const CGFloat UIViewNoIntrinsicMetric;

@interface UIView : UIResponder <CALayerDelegate, UIAppearance>
- (instancetype)initWithFrame:(CGRect)frame;
/// For storyboards and nibs. Views cannot be archived.
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@property(class, nonatomic, readonly) Class layerClass;
@property(nonatomic, readonly) CALayer *layer;
@property(nonatomic) NSInteger tag;
@property(nonatomic, getter=isUserInteractionEnabled)
    BOOL userInteractionEnabled;

_UIKIT_REST_IS_CATEGORY(UIView)
@property(nonatomic, getter=isMultipleTouchEnabled) BOOL multipleTouchEnabled;
@property(nonatomic, getter=isHidden) BOOL hidden;
@property(nonatomic, getter=isOpaque) BOOL opaque;
@property(nonatomic) BOOL clipsToBounds, clearsContextBeforeDrawing;
@property(nonatomic, getter=isExclusiveTouch) BOOL exclusiveTouch;
@property(nonatomic) CGFloat contentScaleFactor;
@property(nonatomic, nullable) UIView *maskView;
@property(nonatomic) CGFloat alpha;
@property(nonatomic, nullable, copy) UIColor *backgroundColor;
@property(nonatomic, null_resettable) UIColor *tintColor;
@property(nonatomic) UIViewContentMode contentMode;

// Geometry.
@property(nonatomic) CGRect frame, bounds;
@property(nonatomic) CGPoint center;
@property(nonatomic) CGAffineTransform transform;
- (CGPoint)convertPoint:(CGPoint)point toView:(nullable UIView *)view;
- (CGPoint)convertPoint:(CGPoint)point fromView:(nullable UIView *)view;
- (CGRect)convertRect:(CGRect)rect toView:(nullable UIView *)view;
- (CGRect)convertRect:(CGRect)rect fromView:(nullable UIView *)view;
- (BOOL)pointInside:(CGPoint)point withEvent:(nullable UIEvent *)event;
- (nullable UIView *)hitTest:(CGPoint)point withEvent:(nullable UIEvent *)event;

// The tree.
@property(nonatomic, nullable, readonly, weak) UIView *superview;
@property(nonatomic, readonly) NSArray<__kindof UIView *> *subviews;
@property(nonatomic, nullable, readonly) UIWindow *window;
- (void)addSubview:(UIView *)view;
- (void)insertSubview:(UIView *)view atIndex:(NSInteger)index;
- (void)insertSubview:(UIView *)view aboveSubview:(UIView *)sibling;
- (void)insertSubview:(UIView *)view belowSubview:(UIView *)sibling;
- (void)exchangeSubviewAtIndex:(NSInteger)first
            withSubviewAtIndex:(NSInteger)second;
- (void)bringSubviewToFront:(UIView *)view;
- (void)sendSubviewToBack:(UIView *)view;
- (void)removeFromSuperview;
- (BOOL)isDescendantOfView:(UIView *)view;
- (nullable __kindof UIView *)viewWithTag:(NSInteger)tag;
- (void)didAddSubview:(UIView *)view;
- (void)willRemoveSubview:(UIView *)view;
- (void)willMoveToSuperview:(nullable UIView *)view;
- (void)didMoveToSuperview;
- (void)willMoveToWindow:(nullable UIWindow *)window;
- (void)didMoveToWindow;
- (BOOL)endEditing:(BOOL)force;

// Layout.
@property(nonatomic) UIViewAutoresizing autoresizingMask;
@property(nonatomic) BOOL autoresizesSubviews,
    translatesAutoresizingMaskIntoConstraints;
@property(nonatomic, readonly) UIEdgeInsets safeAreaInsets;
@property(nonatomic) UIEdgeInsets layoutMargins;
@property(nonatomic) BOOL preservesSuperviewLayoutMargins;
- (void)setNeedsLayout;
- (void)layoutIfNeeded;
- (void)layoutSubviews;
- (CGSize)sizeThatFits:(CGSize)size;
- (void)sizeToFit;
- (void)setNeedsDisplay;
- (void)setNeedsDisplayInRect:(CGRect)rect;
/// Is called when a view would be drawn, with a context that has no pixels.
- (void)drawRect:(CGRect)rect;
- (BOOL)drawViewHierarchyInRect:(CGRect)rect afterScreenUpdates:(BOOL)updates;

@property(nonatomic, readonly)
    NSArray<__kindof UIGestureRecognizer *> *gestureRecognizers;
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (void)removeGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)recognizer;
@end

@interface UIView (Constraints) <UILayoutAnchors>
@property(nonatomic, readonly) UILayoutGuide *safeAreaLayoutGuide,
    *layoutMarginsGuide;
@property(nonatomic, readonly) CGSize intrinsicContentSize;
- (void)invalidateIntrinsicContentSize;
- (BOOL)needsUpdateConstraints;
- (void)setNeedsUpdateConstraints;
- (void)updateConstraintsIfNeeded;
- (void)updateConstraints;
@property(nonatomic, readonly)
    NSArray<__kindof NSLayoutConstraint *> *constraints;
- (void)addConstraint:(NSLayoutConstraint *)constraint;
- (void)addConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
- (void)removeConstraint:(NSLayoutConstraint *)constraint;
- (void)removeConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
- (UILayoutPriority)contentHuggingPriorityForAxis:(UILayoutConstraintAxis)axis;
- (void)setContentHuggingPriority:(UILayoutPriority)priority
                          forAxis:(UILayoutConstraintAxis)axis;
- (UILayoutPriority)contentCompressionResistancePriorityForAxis:
    (UILayoutConstraintAxis)axis;
- (void)setContentCompressionResistancePriority:(UILayoutPriority)priority
                                        forAxis:(UILayoutConstraintAxis)axis;
@end

/// The values are set at once, and the completion comes when the time is up.
@interface UIView (Animation)
+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations;
+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations
                 completion:(nullable void (^)(BOOL finished))completion;
+ (void)animateWithDuration:(NSTimeInterval)duration
                      delay:(NSTimeInterval)delay
                    options:(UIViewAnimationOptions)options
                 animations:(void (^)(void))animations
                 completion:(nullable void (^)(BOOL finished))completion;
+ (void)animateWithDuration:(NSTimeInterval)duration
                      delay:(NSTimeInterval)delay
     usingSpringWithDamping:(CGFloat)damping
      initialSpringVelocity:(CGFloat)velocity
                    options:(UIViewAnimationOptions)options
                 animations:(void (^)(void))animations
                 completion:(nullable void (^)(BOOL finished))completion;
+ (void)animateKeyframesWithDuration:(NSTimeInterval)duration
                               delay:(NSTimeInterval)delay
                             options:(UIViewKeyframeAnimationOptions)options
                          animations:(void (^)(void))animations
                          completion:
                              (nullable void (^)(BOOL finished))completion;
+ (void)addKeyframeWithRelativeStartTime:(double)start
                        relativeDuration:(double)duration
                              animations:(void (^)(void))animations;
+ (void)transitionWithView:(UIView *)view
                  duration:(NSTimeInterval)duration
                   options:(UIViewAnimationOptions)options
                animations:(nullable void (^)(void))animations
                completion:(nullable void (^)(BOOL finished))completion;
+ (void)transitionFromView:(UIView *)from
                    toView:(UIView *)to
                  duration:(NSTimeInterval)duration
                   options:(UIViewAnimationOptions)options
                completion:(nullable void (^)(BOOL finished))completion;
+ (void)performWithoutAnimation:(void(NS_NOESCAPE ^)(void))changes;
@property(class, nonatomic, readonly) BOOL areAnimationsEnabled;
+ (void)setAnimationsEnabled:(BOOL)enabled;

+ (void)beginAnimations:(nullable NSString *)name
                context:(nullable void *)context;
+ (void)commitAnimations;
+ (void)setAnimationDuration:(NSTimeInterval)duration;
+ (void)setAnimationDelay:(NSTimeInterval)delay;
+ (void)setAnimationCurve:(UIViewAnimationCurve)curve;
+ (void)setAnimationRepeatCount:(float)count;
+ (void)setAnimationRepeatAutoreverses:(BOOL)autoreverses;
+ (void)setAnimationTransition:(UIViewAnimationTransition)transition
                       forView:(UIView *)view
                         cache:(BOOL)cache;
+ (void)setAnimationDelegate:(nullable id)delegate;
+ (void)setAnimationWillStartSelector:(nullable SEL)selector;
+ (void)setAnimationDidStopSelector:(nullable SEL)selector;
@end

NS_ASSUME_NONNULL_END
