#import "Graphics/Graphics.h"

@interface UIColor ()
/// The class property that gave it, if one did.
@property(nonatomic, copy, setter=_setSystemColorName:)
    NSString *_systemColorName;
@end

// A colour is its own CGColor.
@implementation UIColor {
  /// White and alpha, or red, green, blue and alpha. A pattern has only alpha.
  CGFloat _components[4];
  size_t _count;
  UIImage *_pattern;
}

- (UIColor *)_initWithComponents:(const CGFloat *)components
                           count:(size_t)count {
  if ((self = [super init])) {
    _count = count;
    memcpy(_components, components, count * sizeof *components);
    _components[count - 1] = clamped(components[count - 1], 0, 1);
  }
  return self;
}

- (instancetype)init {
  return [self initWithWhite:0 alpha:0];
}
- (UIColor *)initWithRed:(CGFloat)red
                   green:(CGFloat)green
                    blue:(CGFloat)blue
                   alpha:(CGFloat)alpha {
  return [self _initWithComponents:(CGFloat[]){red, green, blue, alpha}
                             count:4];
}
- (UIColor *)initWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
  return [self _initWithComponents:(CGFloat[]){white, alpha} count:2];
}
+ (UIColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha {
  return [[self alloc] initWithRed:red green:green blue:blue alpha:alpha];
}
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
  return [[self alloc] initWithWhite:white alpha:alpha];
}

+ (UIColor *)colorWithHue:(CGFloat)hue
               saturation:(CGFloat)saturation
               brightness:(CGFloat)brightness
                    alpha:(CGFloat)alpha {
  CGFloat (^channel)(CGFloat) = ^(CGFloat offset) {
    CGFloat sector = fmod(offset + hue * 6, 6);
    return brightness *
           (1 - saturation * clamped(fmin(sector, 4 - sector), 0, 1));
  };
  return [self colorWithRed:channel(5)
                      green:channel(3)
                       blue:channel(1)
                      alpha:alpha];
}

+ (UIColor *)colorWithPatternImage:(UIImage *)image {
  if (!image)
    return nil;
  UIColor *color = [[self alloc] _initWithComponents:(CGFloat[]){1} count:1];
  color->_pattern = image;
  return color;
}

+ (UIColor *)colorWithCGColor:(CGColorRef)color {
  return (__bridge UIColor *)color;
}
- (CGColorRef)CGColor {
  __autoreleasing UIColor *kept = self;
  return (__bridge CGColorRef)kept;
}

- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha {
  UIColor *color = [[UIColor alloc] _initWithComponents:_components
                                                  count:_count];
  color->_components[_count - 1] = clamped(alpha, 0, 1);
  color->_pattern = _pattern;
  return color;
}

static void give(CGFloat *result, CGFloat value) {
  if (result)
    *result = value;
}

- (BOOL)getRed:(CGFloat *)red
         green:(CGFloat *)green
          blue:(CGFloat *)blue
         alpha:(CGFloat *)alpha {
  if (_pattern)
    return NO;
  give(red, _components[0]);
  give(green, _components[_count == 4 ? 1 : 0]);
  give(blue, _components[_count - 2]);
  give(alpha, _components[_count - 1]);
  return YES;
}

- (BOOL)getWhite:(CGFloat *)white alpha:(CGFloat *)alpha {
  CGFloat r, g, b;
  if (![self getRed:&r green:&g blue:&b alpha:alpha])
    return NO;
  give(white, r == g && g == b ? r : 0.299 * r + 0.587 * g + 0.114 * b);
  return YES;
}

- (BOOL)getHue:(CGFloat *)hue
    saturation:(CGFloat *)saturation
    brightness:(CGFloat *)brightness
         alpha:(CGFloat *)alpha {
  CGFloat r, g, b;
  if (![self getRed:&r green:&g blue:&b alpha:alpha])
    return NO;
  CGFloat most = fmax(r, fmax(g, b)), range = most - fmin(r, fmin(g, b));
  CGFloat sector = !range      ? 0
                   : most == r ? (g - b) / range
                   : most == g ? 2 + (b - r) / range
                               : 4 + (r - g) / range;
  give(hue, (sector < 0 ? sector + 6 : sector) / 6);
  give(saturation, most ? range / most : 0);
  give(brightness, most);
  return YES;
}

- (NSArray<NSNumber *> *)_numbers {
  NSMutableArray *numbers = [NSMutableArray new];
  for (size_t i = 0; i < _count; i++)
    [numbers addObject:@(_components[i])];
  return numbers;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}
- (NSUInteger)hash {
  return
      @(((_components[0] * 255 + _components[1]) * 255 + _components[2]) * 255)
          .hash;
}
- (BOOL)isEqual:(UIColor *)other {
  return [other isKindOfClass:UIColor.class] && _pattern == other->_pattern &&
         [self._numbers isEqual:other._numbers];
}

- (NSString *)description {
  NSMutableString *text =
      [_pattern         ? @"kCGColorSpaceModelPattern"
          : _count == 2 ? @"UIExtendedGrayColorSpace"
                        : @"UIExtendedSRGBColorSpace" mutableCopy];
  for (size_t i = 0; i < _count; i++)
    [text appendFormat:@" %g", _components[i]];
  return text;
}

#pragma mark Archiving

+ (BOOL)supportsSecureCoding {
  return YES;
}

static NSArray<NSString *> *archiveKeys(BOOL isGray) {
  return isGray ? @[ @"UIWhite", @"UIAlpha" ]
                : @[ @"UIRed", @"UIGreen", @"UIBlue", @"UIAlpha" ];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (_pattern)
    raiseException(
        NSInternalInconsistencyException,
        @"Only RGBA or White color spaces are supported in this situation.");
  [coder encodeInteger:_count forKey:@"UIColorComponentCount"];
  [coder encodeObject:self._systemColorName forKey:@"UISystemColorName"];
  for (size_t i = 0; i < _count; i++)
    [coder encodeDouble:_components[i] forKey:archiveKeys(_count == 2)[i]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray<NSString *> *keys =
      archiveKeys([coder containsValueForKey:@"UIWhite"]);
  CGFloat components[4];
  for (NSUInteger i = 0; i < keys.count; i++)
    components[i] = [coder decodeDoubleForKey:keys[i]];
  self = [self _initWithComponents:components count:keys.count];
  self._systemColorName =
      [coder decodeObjectOfClass:NSString.class forKey:@"UISystemColorName"];
  return self;
}

#pragma mark Core Graphics

CGColorRef CGColorRetain(CGColorRef color) {
  return (CGColorRef)retainUnlessNull(color);
}
void CGColorRelease(CGColorRef color) { releaseUnlessNull(color); }
bool CGColorEqualToColor(CGColorRef a, CGColorRef b) {
  return a == b || [(__bridge id)a isEqual:(__bridge id)b];
}
size_t CGColorGetNumberOfComponents(CGColorRef color) {
  return color ? ((__bridge UIColor *)color)->_count : 0;
}
const CGFloat *CGColorGetComponents(CGColorRef color) {
  return color ? ((__bridge UIColor *)color)->_components : NULL;
}
CGFloat CGColorGetAlpha(CGColorRef color) {
  return color ? CGColorGetComponents(
                     color)[CGColorGetNumberOfComponents(color) - 1]
               : 0;
}

#pragma mark Named colours

/// Programs compare these with ==, so each is one object.
static UIColor *named(SEL getter, const CGFloat *components, size_t count) {
  static NSMutableDictionary<NSString *, UIColor *> *colors;
  NSString *name = NSStringFromSelector(getter);
  @synchronized(UIColor.class) {
    colors = colors ?: [NSMutableDictionary new];
    if (!colors[name]) {
      colors[name] = [[UIColor alloc] _initWithComponents:components
                                                    count:count];
      colors[name]._systemColorName = name;
    }
    return colors[name];
  }
}

#define NAMED(name, ...)                                                       \
  +(UIColor *)name##Color {                                                    \
    static const CGFloat components[] = {__VA_ARGS__};                         \
    return named(_cmd, components, sizeof components / sizeof *components);    \
  }
#define BYTES(red, green, blue) red / 255., green / 255., blue / 255.

NAMED(black, 0, 1)
NAMED(darkGray, 1 / 3., 1)
NAMED(lightGray, 2 / 3., 1)
NAMED(white, 1, 1)
NAMED(gray, .5, 1)
NAMED(clear, 0, 0)
NAMED(red, 1, 0, 0, 1)
NAMED(green, 0, 1, 0, 1)
NAMED(blue, 0, 0, 1, 1)
NAMED(cyan, 0, 1, 1, 1)
NAMED(yellow, 1, 1, 0, 1)
NAMED(magenta, 1, 0, 1, 1)
NAMED(orange, 1, .5, 0, 1)
NAMED(purple, .5, 0, .5, 1)
NAMED(brown, .6, .4, .2, 1)
NAMED(darkText, 0, 1)
NAMED(lightText, 1, .6)
NAMED(label, 0, 1)
NAMED(secondaryLabel, BYTES(60, 60, 67), .6)
NAMED(tertiaryLabel, BYTES(60, 60, 67), .3)
NAMED(placeholderText, BYTES(60, 60, 67), .3)
NAMED(separator, BYTES(60, 60, 67), .29)
NAMED(link, BYTES(0, 122, 255), 1)
NAMED(systemBackground, 1, 1)
NAMED(secondarySystemBackground, BYTES(242, 242, 247), 1)
NAMED(systemGroupedBackground, BYTES(242, 242, 247), 1)
NAMED(groupTableViewBackground, BYTES(242, 242, 247), 1)
NAMED(systemBlue, BYTES(0, 122, 255), 1)
NAMED(systemRed, BYTES(255, 59, 48), 1)
NAMED(systemGreen, BYTES(52, 199, 89), 1)
NAMED(systemOrange, BYTES(255, 149, 0), 1)
NAMED(systemYellow, BYTES(255, 204, 0), 1)
NAMED(systemPink, BYTES(255, 45, 85), 1)
NAMED(systemPurple, BYTES(175, 82, 222), 1)
NAMED(systemTeal, BYTES(48, 176, 199), 1)
NAMED(systemIndigo, BYTES(88, 86, 214), 1)
NAMED(systemBrown, BYTES(162, 132, 94), 1)
NAMED(systemGray, BYTES(142, 142, 147), 1)
NAMED(systemGray2, BYTES(174, 174, 178), 1)
NAMED(systemGray3, BYTES(199, 199, 204), 1)
NAMED(systemGray4, BYTES(209, 209, 214), 1)
NAMED(systemGray5, BYTES(229, 229, 234), 1)
NAMED(systemGray6, BYTES(242, 242, 247), 1)
@end
