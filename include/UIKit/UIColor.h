#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

@class UIImage;

@interface UIColor : NSObject <NSCopying, NSSecureCoding>
+ (UIColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha;
- (UIColor *)initWithRed:(CGFloat)red
                   green:(CGFloat)green
                    blue:(CGFloat)blue
                   alpha:(CGFloat)alpha;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
- (UIColor *)initWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
+ (UIColor *)colorWithPatternImage:(UIImage *)image;
+ (UIColor *)colorWithHue:(CGFloat)hue
               saturation:(CGFloat)saturation
               brightness:(CGFloat)brightness
                    alpha:(CGFloat)alpha;
+ (UIColor *)colorWithCGColor:(CGColorRef)color;
- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha;
- (BOOL)getRed:(nullable CGFloat *)red
         green:(nullable CGFloat *)green
          blue:(nullable CGFloat *)blue
         alpha:(nullable CGFloat *)alpha;
- (BOOL)getWhite:(nullable CGFloat *)white alpha:(nullable CGFloat *)alpha;
- (BOOL)getHue:(nullable CGFloat *)hue
    saturation:(nullable CGFloat *)saturation
    brightness:(nullable CGFloat *)brightness
         alpha:(nullable CGFloat *)alpha;
@property(nonatomic, readonly) CGColorRef CGColor NS_RETURNS_INNER_POINTER;
- (CGColorRef)CGColor NS_RETURNS_INNER_POINTER CF_RETURNS_NOT_RETAINED;

// The system's colours are those of the light appearance.
@property(class, nonatomic, readonly) UIColor *blackColor, *darkGrayColor,
    *lightGrayColor, *whiteColor, *grayColor, *redColor, *greenColor,
    *blueColor, *cyanColor, *yellowColor, *magentaColor, *orangeColor,
    *purpleColor, *brownColor, *clearColor, *darkTextColor, *lightTextColor,
    *labelColor, *systemBackgroundColor, *systemBlueColor, *systemRedColor,
    *systemGreenColor, *systemOrangeColor, *systemYellowColor, *systemPinkColor,
    *systemGrayColor, *systemGray2Color, *systemGray3Color, *systemGray4Color,
    *systemGray5Color, *systemGray6Color, *systemPurpleColor, *systemTealColor,
    *systemIndigoColor, *systemBrownColor, *secondaryLabelColor,
    *tertiaryLabelColor, *placeholderTextColor, *linkColor, *separatorColor,
    *secondarySystemBackgroundColor, *systemGroupedBackgroundColor,
    *groupTableViewBackgroundColor;
@end

/// With no pixels to change, these have no effect.
@interface UIColor (Drawing)
- (void)set;
- (void)setFill;
- (void)setStroke;
@end

NS_ASSUME_NONNULL_END
