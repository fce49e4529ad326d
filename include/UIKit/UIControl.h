#import <UIKit/UIFont.h>
#import <UIKit/UIImage.h>
#import <UIKit/UIView.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, UIControlEvents) {
  UIControlEventTouchDown = 1,
  UIControlEventTouchDownRepeat = 2,
  UIControlEventTouchDragInside = 4,
  UIControlEventTouchDragOutside = 8,
  UIControlEventTouchDragEnter = 16,
  UIControlEventTouchDragExit = 32,
  UIControlEventTouchUpInside = 64,
  UIControlEventTouchUpOutside = 128,
  UIControlEventTouchCancel = 256,
  UIControlEventValueChanged = 1 << 12,
  UIControlEventPrimaryActionTriggered = 1 << 13,
  UIControlEventEditingDidBegin = 1 << 16,
  UIControlEventEditingChanged = 1 << 17,
  UIControlEventEditingDidEnd = 1 << 18,
  UIControlEventEditingDidEndOnExit = 1 << 19,
  UIControlEventAllTouchEvents = 0xfff,
  UIControlEventAllEditingEvents = 0xf0000,
  UIControlEventAllEvents = 0xffffffff,
};
typedef NS_OPTIONS(NSUInteger, UIControlState) {
  UIControlStateNormal = 0,
  UIControlStateHighlighted = 1,
  UIControlStateDisabled = 2,
  UIControlStateSelected = 4,
};

typedef NS_ENUM(NSInteger, UIControlContentVerticalAlignment) {
  UIControlContentVerticalAlignmentCenter,
  UIControlContentVerticalAlignmentTop,
  UIControlContentVerticalAlignmentBottom,
  UIControlContentVerticalAlignmentFill,
};
typedef NS_ENUM(NSInteger, UIControlContentHorizontalAlignment) {
  UIControlContentHorizontalAlignmentCenter,
  UIControlContentHorizontalAlignmentLeft,
  UIControlContentHorizontalAlignmentRight,
  UIControlContentHorizontalAlignmentFill,
  UIControlContentHorizontalAlignmentLeading,
  UIControlContentHorizontalAlignmentTrailing,
};

@interface UIControl : UIView
@property(nonatomic) UIControlContentVerticalAlignment contentVerticalAlignment;
@property(nonatomic)
    UIControlContentHorizontalAlignment contentHorizontalAlignment;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@property(nonatomic, getter=isSelected) BOOL selected;
@property(nonatomic, getter=isHighlighted) BOOL highlighted;
@property(nonatomic, readonly) UIControlState state;
@property(nonatomic, readonly) NSSet *allTargets;
@property(nonatomic, readonly) UIControlEvents allControlEvents;
- (void)addTarget:(nullable id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events;
- (void)removeTarget:(nullable id)target
              action:(nullable SEL)action
    forControlEvents:(UIControlEvents)events;
- (nullable NSArray<NSString *> *)actionsForTarget:(nullable id)target
                                   forControlEvent:(UIControlEvents)event;
- (void)sendAction:(SEL)action
                to:(nullable id)target
          forEvent:(nullable UIEvent *)event;
- (void)sendActionsForControlEvents:(UIControlEvents)events;

@property(nonatomic, readonly, getter=isTracking) BOOL tracking;
@property(nonatomic, readonly, getter=isTouchInside) BOOL touchInside;
- (BOOL)beginTrackingWithTouch:(UITouch *)touch
                     withEvent:(nullable UIEvent *)event;
- (BOOL)continueTrackingWithTouch:(UITouch *)touch
                        withEvent:(nullable UIEvent *)event;
- (void)endTrackingWithTouch:(nullable UITouch *)touch
                   withEvent:(nullable UIEvent *)event;
- (void)cancelTrackingWithEvent:(nullable UIEvent *)event;
@end

NS_ASSUME_NONNULL_END
