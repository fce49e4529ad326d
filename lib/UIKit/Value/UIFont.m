#import "Support/Support.h"

NSAttributedStringKey const NSFontAttributeName = @"NSFont";
NSAttributedStringKey const NSForegroundColorAttributeName = @"NSColor";
NSAttributedStringKey const NSBackgroundColorAttributeName =
    @"NSBackgroundColor";

@implementation UIFont
+ (UIFont *)fontWithName:(NSString *)name size:(CGFloat)size {
  UIFont *font = [self new];
  font->_fontName = [name copy];
  font->_pointSize = size;
  return font;
}
+ (UIFont *)systemFontOfSize:(CGFloat)size {
  return [self fontWithName:@".SFUI-Regular" size:size];
}
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size {
  return [self fontWithName:@".SFUI-Semibold" size:size];
}
+ (UIFont *)italicSystemFontOfSize:(CGFloat)size {
  return [self fontWithName:@".SFUI-RegularItalic" size:size];
}
- (UIFont *)fontWithSize:(CGFloat)size {
  return [UIFont fontWithName:_fontName size:size];
}
- (id)copyWithZone:(NSZone *)zone {
  return self;
}
- (NSUInteger)hash {
  return _fontName.hash;
}
- (BOOL)isEqual:(UIFont *)other {
  return [other isKindOfClass:UIFont.class] &&
         [_fontName isEqual:other->_fontName] &&
         _pointSize == other->_pointSize;
}
@end
