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

@interface UIControl : UIView
@property(nonatomic, getter=isEnabled) BOOL enabled;
@property(nonatomic, getter=isSelected) BOOL selected;
@property(nonatomic, getter=isHighlighted) BOOL highlighted;
@property(nonatomic, readonly) UIControlState state;
@property(nonatomic, readonly) NSSet *allTargets;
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
@end

@interface UILabel : UIView
@property(nonatomic, nullable, copy) NSString *text;
@property(nonatomic, nullable, copy) NSAttributedString *attributedText;
@property(nonatomic) UIFont *font;
@property(nonatomic) UIColor *textColor;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic) NSLineBreakMode lineBreakMode;
@property(nonatomic) NSInteger numberOfLines;
@property(nonatomic) BOOL adjustsFontSizeToFitWidth;
@end

@interface UIImageView : UIView
- (instancetype)initWithImage:(nullable UIImage *)image;
@property(nonatomic, nullable) UIImage *image;
@end

typedef NS_ENUM(NSInteger, UIButtonType) {
  UIButtonTypeCustom,
  UIButtonTypeSystem,
  UIButtonTypeDetailDisclosure,
  UIButtonTypeInfoLight,
  UIButtonTypeInfoDark,
  UIButtonTypeContactAdd,
  UIButtonTypeRoundedRect = 1,
};

@interface UIButton : UIControl
+ (instancetype)buttonWithType:(UIButtonType)type;
@property(nonatomic, readonly) UIButtonType buttonType;
@property(nonatomic, nullable, readonly) UILabel *titleLabel;
@property(nonatomic, nullable, readonly) NSString *currentTitle;
- (void)setTitle:(nullable NSString *)value forState:(UIControlState)state;
- (nullable NSString *)titleForState:(UIControlState)state;
- (void)setTitleColor:(nullable UIColor *)value forState:(UIControlState)state;
- (nullable UIColor *)titleColorForState:(UIControlState)state;
- (void)setImage:(nullable UIImage *)value forState:(UIControlState)state;
- (nullable UIImage *)imageForState:(UIControlState)state;
- (void)setBackgroundImage:(nullable UIImage *)value
                  forState:(UIControlState)state;
- (nullable UIImage *)backgroundImageForState:(UIControlState)state;
@end

@interface UISwitch : UIControl
@property(nonatomic, getter=isOn) BOOL on;
@property(nonatomic, nullable) UIColor *onTintColor;
- (void)setOn:(BOOL)on animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
