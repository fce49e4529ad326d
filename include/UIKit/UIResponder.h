#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

@class UIGestureRecognizer, UIView, UIWindow;

typedef NS_ENUM(NSInteger, UITouchPhase) {
  UITouchPhaseBegan,
  UITouchPhaseMoved,
  UITouchPhaseStationary,
  UITouchPhaseEnded,
  UITouchPhaseCancelled,
};

@interface UITouch : NSObject
@property(nonatomic, readonly) UITouchPhase phase;
@property(nonatomic, readonly) NSTimeInterval timestamp;
@property(nonatomic, readonly) NSUInteger tapCount;
@property(nonatomic, nullable, readonly) UIView *view;
@property(nonatomic, nullable, readonly) UIWindow *window;
@property(nonatomic, nullable, readonly, copy)
    NSArray<UIGestureRecognizer *> *gestureRecognizers;
- (CGPoint)locationInView:(nullable UIView *)view;
- (CGPoint)previousLocationInView:(nullable UIView *)view;
@end

typedef NS_ENUM(NSInteger, UIEventType) {
  UIEventTypeTouches,
  UIEventTypeMotion,
  UIEventTypeRemoteControl,
  UIEventTypePresses,
};

typedef NS_ENUM(NSInteger, UIEventSubtype) {
  UIEventSubtypeNone,
  UIEventSubtypeMotionShake,
};

@interface UIEvent : NSObject
@property(nonatomic, readonly) UIEventSubtype subtype;
@property(nonatomic, readonly) UIEventType type;
@property(nonatomic, readonly) NSTimeInterval timestamp;
@property(nonatomic, nullable, readonly) NSSet<UITouch *> *allTouches;
- (nullable NSSet<UITouch *> *)touchesForView:(UIView *)view;
@end

@interface UIResponder : NSObject
@property(nonatomic, nullable, readonly) UIResponder *nextResponder;
@property(nonatomic, readonly) BOOL canBecomeFirstResponder,
    canResignFirstResponder, isFirstResponder;
- (BOOL)becomeFirstResponder;
- (BOOL)resignFirstResponder;
- (BOOL)canPerformAction:(SEL)action withSender:(nullable id)sender;
- (nullable id)targetForAction:(SEL)action withSender:(nullable id)sender;
- (void)touchesBegan:(NSSet<UITouch *> *)touches
           withEvent:(nullable UIEvent *)event;
- (void)touchesMoved:(NSSet<UITouch *> *)touches
           withEvent:(nullable UIEvent *)event;
- (void)touchesEnded:(NSSet<UITouch *> *)touches
           withEvent:(nullable UIEvent *)event;
- (void)touchesCancelled:(NSSet<UITouch *> *)touches
               withEvent:(nullable UIEvent *)event;
- (void)motionBegan:(UIEventSubtype)motion withEvent:(nullable UIEvent *)event;
- (void)motionEnded:(UIEventSubtype)motion withEvent:(nullable UIEvent *)event;
_UIKIT_REST_IS_CATEGORY(UIResponder)
@property(nonatomic, nullable, copy) NSString *accessibilityLabel,
    *accessibilityIdentifier, *accessibilityHint, *accessibilityValue;
@property(nonatomic) BOOL isAccessibilityElement;
@end

NS_ASSUME_NONNULL_END
