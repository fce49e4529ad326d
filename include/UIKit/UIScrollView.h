#import <UIKit/UIGestureRecognizer.h>
#import <UIKit/UIProgressView.h>

NS_ASSUME_NONNULL_BEGIN

@class UIScrollView;

UIKIT_EXTERN NSRunLoopMode const UITrackingRunLoopMode;

typedef NS_ENUM(NSInteger, UIScrollViewIndicatorStyle) {
  UIScrollViewIndicatorStyleDefault,
  UIScrollViewIndicatorStyleBlack,
  UIScrollViewIndicatorStyleWhite,
};
typedef NS_ENUM(NSInteger, UIScrollViewKeyboardDismissMode) {
  UIScrollViewKeyboardDismissModeNone,
  UIScrollViewKeyboardDismissModeOnDrag,
  UIScrollViewKeyboardDismissModeInteractive,
};
typedef NS_ENUM(NSInteger, UIScrollViewContentInsetAdjustmentBehavior) {
  UIScrollViewContentInsetAdjustmentAutomatic,
  UIScrollViewContentInsetAdjustmentScrollableAxes,
  UIScrollViewContentInsetAdjustmentNever,
  UIScrollViewContentInsetAdjustmentAlways,
};

@protocol UIScrollViewDelegate <NSObject>
@optional
- (void)scrollViewDidScroll:(UIScrollView *)view;
- (void)scrollViewWillBeginDragging:(UIScrollView *)view;
- (void)scrollViewWillEndDragging:(UIScrollView *)view
                     withVelocity:(CGPoint)velocity
              targetContentOffset:(inout CGPoint *)target;
- (void)scrollViewDidEndDragging:(UIScrollView *)view
                  willDecelerate:(BOOL)decelerate;
- (void)scrollViewWillBeginDecelerating:(UIScrollView *)view;
- (void)scrollViewDidEndDecelerating:(UIScrollView *)view;
- (void)scrollViewDidEndScrollingAnimation:(UIScrollView *)view;
- (nullable UIView *)viewForZoomingInScrollView:(UIScrollView *)view;
- (void)scrollViewWillBeginZooming:(UIScrollView *)view
                          withView:(nullable UIView *)zoomed;
- (void)scrollViewDidZoom:(UIScrollView *)view;
- (void)scrollViewDidEndZooming:(UIScrollView *)view
                       withView:(nullable UIView *)zoomed
                        atScale:(CGFloat)scale;
@end

/// A finger stops before it lifts, so this moves on only to a page or the
/// delegate's target.
@interface UIScrollView : UIView
@property(nonatomic) CGPoint contentOffset;
@property(nonatomic) CGSize contentSize;
@property(nonatomic) UIEdgeInsets contentInset, scrollIndicatorInsets;
/// Whichever it is, the insets are not adjusted for bars.
@property(nonatomic)
    UIScrollViewContentInsetAdjustmentBehavior contentInsetAdjustmentBehavior;
@property(nonatomic, getter=isScrollEnabled) BOOL scrollEnabled;
@property(nonatomic, getter=isPagingEnabled) BOOL pagingEnabled;
@property(nonatomic, getter=isDirectionalLockEnabled)
    BOOL directionalLockEnabled;
@property(nonatomic, readonly, getter=isDragging) BOOL dragging;
@property(nonatomic, readonly, getter=isTracking) BOOL tracking;
@property(nonatomic, readonly, getter=isDecelerating) BOOL decelerating;
@property(nonatomic) BOOL bounces, bouncesZoom, alwaysBounceVertical,
    alwaysBounceHorizontal, scrollsToTop, delaysContentTouches,
    showsVerticalScrollIndicator, showsHorizontalScrollIndicator;
@property(nonatomic) UIScrollViewIndicatorStyle indicatorStyle;
@property(nonatomic) UIScrollViewKeyboardDismissMode keyboardDismissMode;
@property(nonatomic, nullable) UIRefreshControl *refreshControl;
@property(nonatomic, readonly) UIPanGestureRecognizer *panGestureRecognizer;
@property(nonatomic, nullable, weak) id<UIScrollViewDelegate> delegate;
- (void)setContentOffset:(CGPoint)offset animated:(BOOL)animated;
- (void)scrollRectToVisible:(CGRect)rect animated:(BOOL)animated;

@property(nonatomic) CGFloat zoomScale, minimumZoomScale, maximumZoomScale;
- (void)setZoomScale:(CGFloat)scale animated:(BOOL)animated;
- (void)zoomToRect:(CGRect)rect animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
