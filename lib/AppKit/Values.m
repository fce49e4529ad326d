#import "Support/ImageSize.h"
#import <AppKit/AppKit.h>

@implementation NSImage {
  NSData *_data;
}

- (instancetype)initWithSize:(NSSize)size {
  if ((self = [super init]))
    _size = size;
  return self;
}

- (instancetype)initWithData:(NSData *)data {
  NSSize size = sizeInPixels(data);
  if (!size.width || !(self = [self initWithSize:size]))
    return nil;
  _data = [data copy];
  return self;
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  return [self initWithData:[NSData dataWithContentsOfFile:path]];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithData:[NSData dataWithContentsOfURL:url]];
}

- (id)copyWithZone:(NSZone *)zone {
  NSImage *copy = [[self.class alloc] initWithSize:_size];
  copy->_data = _data;
  return copy;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:NSStringFromSize(_size) forKey:@"size"];
  [coder encodeObject:_data forKey:@"data"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *size = [coder decodeObjectOfClass:NSString.class forKey:@"size"];
  if ((self = [self initWithSize:NSSizeFromString(size)]))
    _data = [coder decodeObjectOfClass:NSData.class forKey:@"data"];
  return self;
}

@end

NSColorSpaceName const NSCalibratedRGBColorSpace = @"NSCalibratedRGBColorSpace";
NSColorSpaceName const NSDeviceRGBColorSpace = @"NSDeviceRGBColorSpace";

static NSColorSpace *onlySpace;

@implementation NSColorSpace

+ (void)initialize {
  onlySpace = onlySpace ?: [NSColorSpace new];
}

+ (NSColorSpace *)deviceRGBColorSpace {
  return onlySpace;
}

+ (NSColorSpace *)genericRGBColorSpace {
  return onlySpace;
}

+ (NSColorSpace *)sRGBColorSpace {
  return onlySpace;
}

@end

@implementation NSColor

+ (NSColor *)colorWithRed:(CGFloat)red
                    green:(CGFloat)green
                     blue:(CGFloat)blue
                    alpha:(CGFloat)alpha {
  NSColor *color = [self new];
  color->_redComponent = red;
  color->_greenComponent = green;
  color->_blueComponent = blue;
  color->_alphaComponent = alpha;
  return color;
}

#define IN_SPACE(Space)                                                        \
  +(NSColor *)colorWith##Space##Red : (CGFloat)red green : (CGFloat)green blue \
      : (CGFloat)blue alpha : (CGFloat)alpha {                                 \
    return [self colorWithRed:red green:green blue:blue alpha:alpha];          \
  }
IN_SPACE(Calibrated)
IN_SPACE(Device)
IN_SPACE(SRGB)

+ (NSColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
  return [self colorWithRed:white green:white blue:white alpha:alpha];
}

#define NAMED(name, r, g, b, a)                                                \
  +(NSColor *)name##Color {                                                    \
    return [self colorWithRed:r green:g blue:b alpha:a];                       \
  }
NAMED(black, 0, 0, 0, 1)
NAMED(blue, 0, 0, 1, 1)
NAMED(clear, 0, 0, 0, 0)
NAMED(gray, 0.5, 0.5, 0.5, 1)
NAMED(green, 0, 1, 0, 1)
NAMED(red, 1, 0, 0, 1)
NAMED(white, 1, 1, 1, 1)
NAMED(yellow, 1, 1, 0, 1)

- (void)getRed:(CGFloat *)red
         green:(CGFloat *)green
          blue:(CGFloat *)blue
         alpha:(CGFloat *)alpha {
  CGFloat unwanted;
  *(red ?: &unwanted) = _redComponent;
  *(green ?: &unwanted) = _greenComponent;
  *(blue ?: &unwanted) = _blueComponent;
  *(alpha ?: &unwanted) = _alphaComponent;
}

- (NSColor *)colorWithAlphaComponent:(CGFloat)alpha {
  return [NSColor colorWithRed:_redComponent
                         green:_greenComponent
                          blue:_blueComponent
                         alpha:alpha];
}

- (NSColor *)colorUsingColorSpace:(NSColorSpace *)space {
  return space == NSColorSpace.sRGBColorSpace ? self : nil;
}

- (NSColor *)colorUsingColorSpaceName:(NSColorSpaceName)name {
  return [@[ NSCalibratedRGBColorSpace, NSDeviceRGBColorSpace ]
             containsObject:name]
             ? self
             : nil;
}

- (NSArray *)_components {
  return @[
    @(_redComponent), @(_greenComponent), @(_blueComponent), @(_alphaComponent)
  ];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSColor.class] &&
         [[self _components] isEqual:[other _components]];
}

- (NSUInteger)hash {
  return @(_redComponent + 3 * _greenComponent + 9 * _blueComponent).hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeDouble:_redComponent forKey:@"red"];
  [coder encodeDouble:_greenComponent forKey:@"green"];
  [coder encodeDouble:_blueComponent forKey:@"blue"];
  [coder encodeDouble:_alphaComponent forKey:@"alpha"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [NSColor colorWithRed:[coder decodeDoubleForKey:@"red"]
                         green:[coder decodeDoubleForKey:@"green"]
                          blue:[coder decodeDoubleForKey:@"blue"]
                         alpha:[coder decodeDoubleForKey:@"alpha"]];
}

@end
