#import <UIKit/UIControl.h>
#import <UIKit/UIImageView.h>
#import <UIKit/UILabel.h>

NS_ASSUME_NONNULL_BEGIN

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
@property(nonatomic, nullable, readonly) UIImageView *imageView;
@property(nonatomic) UIEdgeInsets contentEdgeInsets, titleEdgeInsets,
    imageEdgeInsets;
@property(nonatomic) BOOL adjustsImageWhenHighlighted, adjustsImageWhenDisabled,
    showsTouchWhenHighlighted;
@property(nonatomic, nullable, readonly) NSString *currentTitle;
@property(nonatomic, nullable, readonly)
    NSAttributedString *currentAttributedTitle;
@property(nonatomic, nullable, readonly) UIColor *currentTitleColor;
@property(nonatomic, nullable, readonly) UIImage *currentImage,
    *currentBackgroundImage;
- (void)setTitle:(nullable NSString *)value forState:(UIControlState)state;
- (nullable NSString *)titleForState:(UIControlState)state;
- (void)setAttributedTitle:(nullable NSAttributedString *)value
                  forState:(UIControlState)state;
- (nullable NSAttributedString *)attributedTitleForState:(UIControlState)state;
- (void)setTitleColor:(nullable UIColor *)value forState:(UIControlState)state;
- (nullable UIColor *)titleColorForState:(UIControlState)state;
- (void)setImage:(nullable UIImage *)value forState:(UIControlState)state;
- (nullable UIImage *)imageForState:(UIControlState)state;
- (void)setBackgroundImage:(nullable UIImage *)value
                  forState:(UIControlState)state;
- (nullable UIImage *)backgroundImageForState:(UIControlState)state;
@end

NS_ASSUME_NONNULL_END
