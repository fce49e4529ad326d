#import <QuartzCore/CALayer.h>

NS_ASSUME_NONNULL_BEGIN

@interface UIColor : NSObject <NSCopying>
+ (UIColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha;
- (UIColor *)initWithRed:(CGFloat)red
                   green:(CGFloat)green
                    blue:(CGFloat)blue
                   alpha:(CGFloat)alpha;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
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
@property(nonatomic, readonly) CGColorRef CGColor NS_RETURNS_INNER_POINTER;
- (CGColorRef)CGColor NS_RETURNS_INNER_POINTER CF_RETURNS_NOT_RETAINED;

// The system's colours are those of the light appearance.
@property(class, nonatomic, readonly) UIColor *blackColor, *darkGrayColor,
    *lightGrayColor, *whiteColor, *grayColor, *redColor, *greenColor,
    *blueColor, *cyanColor, *yellowColor, *magentaColor, *orangeColor,
    *purpleColor, *brownColor, *clearColor, *darkTextColor, *lightTextColor,
    *labelColor, *systemBackgroundColor, *systemBlueColor, *systemRedColor,
    *systemGreenColor, *systemOrangeColor, *systemYellowColor, *systemPinkColor,
    *systemGrayColor;
@end

NS_ASSUME_NONNULL_END
