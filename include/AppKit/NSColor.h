#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSColorSpaceName;
FOUNDATION_EXPORT NSColorSpaceName const NSCalibratedRGBColorSpace;
FOUNDATION_EXPORT NSColorSpaceName const NSDeviceRGBColorSpace;

/// With no display to calibrate, these are one space.
@interface NSColorSpace : NSObject
@property(class, readonly) NSColorSpace *deviceRGBColorSpace,
    *genericRGBColorSpace, *sRGBColorSpace;
@end

/// Every colour is in sRGB.
@interface NSColor : NSObject <NSCopying, NSSecureCoding>
+ (NSColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha;
+ (NSColor *)colorWithCalibratedRed:(CGFloat)red
                              green:(CGFloat)green
                               blue:(CGFloat)blue
                              alpha:(CGFloat)alpha;
+ (NSColor *)colorWithDeviceRed:(CGFloat)red
                          green:(CGFloat)green
                           blue:(CGFloat)blue
                          alpha:(CGFloat)alpha;
+ (NSColor *)colorWithSRGBRed:(CGFloat)red
                        green:(CGFloat)green
                         blue:(CGFloat)blue
                        alpha:(CGFloat)alpha;
+ (NSColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
@property(class, readonly) NSColor *blackColor, *blueColor, *clearColor,
    *grayColor, *greenColor, *redColor, *whiteColor, *yellowColor;

@property(readonly) CGFloat redComponent, greenComponent, blueComponent,
    alphaComponent;
- (void)getRed:(nullable CGFloat *)red
         green:(nullable CGFloat *)green
          blue:(nullable CGFloat *)blue
         alpha:(nullable CGFloat *)alpha;
- (NSColor *)colorWithAlphaComponent:(CGFloat)alpha;
- (nullable NSColor *)colorUsingColorSpace:(NSColorSpace *)space;
- (nullable NSColor *)colorUsingColorSpaceName:(NSColorSpaceName)name;
@end

NS_ASSUME_NONNULL_END
