// What an attributed string can carry.

#import "Support/Support.h"

NSAttributedStringKey const NSFontAttributeName = @"NSFont",
                            NSForegroundColorAttributeName = @"NSColor",
                            NSBackgroundColorAttributeName =
                                @"NSBackgroundColor",
                            NSParagraphStyleAttributeName = @"NSParagraphStyle",
                            NSShadowAttributeName = @"NSShadow",
                            NSKernAttributeName = @"NSKern",
                            NSLinkAttributeName = @"NSLink",
                            NSBaselineOffsetAttributeName = @"NSBaselineOffset",
                            NSUnderlineStyleAttributeName = @"NSUnderline",
                            NSUnderlineColorAttributeName = @"NSUnderlineColor",
                            NSStrikethroughStyleAttributeName =
                                @"NSStrikethrough",
                            NSStrikethroughColorAttributeName =
                                @"NSStrikethroughColor",
                            NSStrokeColorAttributeName = @"NSStrokeColor",
                            NSStrokeWidthAttributeName = @"NSStrokeWidth";

@interface NSParagraphStyle ()
@property(nonatomic) CGFloat lineSpacing, paragraphSpacing, firstLineHeadIndent,
    headIndent, minimumLineHeight, maximumLineHeight;
@property(nonatomic) NSTextAlignment alignment;
@property(nonatomic) NSLineBreakMode lineBreakMode;
@end

@implementation NSParagraphStyle
+ (NSParagraphStyle *)defaultParagraphStyle {
  return [NSParagraphStyle new];
}

- (instancetype)init {
  if ((self = [super init]))
    _alignment = NSTextAlignmentNatural;
  return self;
}

- (NSDictionary *)_values {
  return [self dictionaryWithValuesForKeys:@[
    @"lineSpacing", @"paragraphSpacing", @"firstLineHeadIndent", @"headIndent",
    @"minimumLineHeight", @"maximumLineHeight", @"alignment", @"lineBreakMode"
  ]];
}

- (id)copyWithZone:(NSZone *)zone {
  id copy = [NSParagraphStyle new];
  [copy setValuesForKeysWithDictionary:self._values];
  return copy;
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  id copy = [NSMutableParagraphStyle new];
  [copy setValuesForKeysWithDictionary:self._values];
  return copy;
}
- (BOOL)isEqual:(NSParagraphStyle *)other {
  return [other isKindOfClass:NSParagraphStyle.class] &&
         [self._values isEqual:other._values];
}
- (NSUInteger)hash {
  return _alignment;
}
@end

@implementation NSMutableParagraphStyle
@dynamic lineSpacing, paragraphSpacing, firstLineHeadIndent, headIndent,
    minimumLineHeight, maximumLineHeight, alignment, lineBreakMode;
@end

@implementation NSShadow
@end
