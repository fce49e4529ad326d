#import "Support/Support.h"

// A colour is its own CGColor.
@implementation UIColor {
  CGFloat _red, _green, _blue, _alpha;
}

- (UIColor *)initWithRed:(CGFloat)red
                   green:(CGFloat)green
                    blue:(CGFloat)blue
                   alpha:(CGFloat)alpha {
  if ((self = [super init])) {
    _red = red;
    _green = green;
    _blue = blue;
    _alpha = fmin(fmax(alpha, 0), 1);
  }
  return self;
}

+ (UIColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha {
  return [[self alloc] initWithRed:red green:green blue:blue alpha:alpha];
}
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
  return [self colorWithRed:white green:white blue:white alpha:alpha];
}

+ (UIColor *)colorWithHue:(CGFloat)hue
               saturation:(CGFloat)saturation
               brightness:(CGFloat)brightness
                    alpha:(CGFloat)alpha {
  CGFloat (^channel)(CGFloat) = ^(CGFloat offset) {
    CGFloat sector = fmod(offset + hue * 6, 6);
    return brightness *
           (1 - saturation * fmax(0, fmin(fmin(sector, 4 - sector), 1)));
  };
  return [self colorWithRed:channel(5)
                      green:channel(3)
                       blue:channel(1)
                      alpha:alpha];
}

+ (UIColor *)colorWithCGColor:(CGColorRef)color {
  return (__bridge UIColor *)color;
}
- (CGColorRef)CGColor {
  __autoreleasing UIColor *kept = self;
  return (__bridge CGColorRef)kept;
}
- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha {
  return [UIColor colorWithRed:_red green:_green blue:_blue alpha:alpha];
}

- (BOOL)getRed:(CGFloat *)red
         green:(CGFloat *)green
          blue:(CGFloat *)blue
         alpha:(CGFloat *)alpha {
  if (red)
    *red = _red;
  if (green)
    *green = _green;
  if (blue)
    *blue = _blue;
  if (alpha)
    *alpha = _alpha;
  return YES;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}
- (NSUInteger)hash {
  return @(((_red * 255 + _green) * 255 + _blue) * 255 + _alpha).hash;
}
- (BOOL)isEqual:(UIColor *)other {
  return [other isKindOfClass:UIColor.class] && _red == other->_red &&
         _green == other->_green && _blue == other->_blue &&
         _alpha == other->_alpha;
}
- (NSString *)description {
  return [NSString stringWithFormat:@"UIExtendedSRGBColorSpace %g %g %g %g",
                                    _red, _green, _blue, _alpha];
}

// Programs compare these with ==, so each is one object.
#define NAMED(name, r, g, b, a)                                                \
  +(UIColor *)name##Color {                                                    \
    static UIColor *color;                                                     \
    @synchronized(UIColor.class) {                                             \
      return color = color ?: [UIColor colorWithRed:r green:g blue:b alpha:a]; \
    }                                                                          \
  }

NAMED(black, 0, 0, 0, 1)
NAMED(darkGray, 1 / 3., 1 / 3., 1 / 3., 1)
NAMED(lightGray, 2 / 3., 2 / 3., 2 / 3., 1)
NAMED(white, 1, 1, 1, 1)
NAMED(gray, .5, .5, .5, 1)
NAMED(red, 1, 0, 0, 1)
NAMED(green, 0, 1, 0, 1)
NAMED(blue, 0, 0, 1, 1)
NAMED(cyan, 0, 1, 1, 1)
NAMED(yellow, 1, 1, 0, 1)
NAMED(magenta, 1, 0, 1, 1)
NAMED(orange, 1, .5, 0, 1)
NAMED(purple, .5, 0, .5, 1)
NAMED(brown, .6, .4, .2, 1)
NAMED(clear, 0, 0, 0, 0)
NAMED(darkText, 0, 0, 0, 1)
NAMED(lightText, 1, 1, 1, .6)
NAMED(label, 0, 0, 0, 1)
NAMED(systemBackground, 1, 1, 1, 1)
NAMED(systemBlue, 0, 122 / 255., 1, 1)
NAMED(systemRed, 1, 59 / 255., 48 / 255., 1)
NAMED(systemGreen, 52 / 255., 199 / 255., 89 / 255., 1)
NAMED(systemOrange, 1, 149 / 255., 0, 1)
NAMED(systemYellow, 1, .8, 0, 1)
NAMED(systemPink, 1, 45 / 255., 85 / 255., 1)
NAMED(systemGray, 142 / 255., 142 / 255., 147 / 255., 1)
@end
