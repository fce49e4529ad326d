#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTextAlignment) {
  NSTextAlignmentLeft,
  NSTextAlignmentCenter,
  NSTextAlignmentRight,
  NSTextAlignmentJustified,
  NSTextAlignmentNatural,
};
typedef NS_ENUM(NSInteger, NSLineBreakMode) {
  NSLineBreakByWordWrapping,
  NSLineBreakByCharWrapping,
  NSLineBreakByClipping,
  NSLineBreakByTruncatingHead,
  NSLineBreakByTruncatingTail,
  NSLineBreakByTruncatingMiddle,
};
typedef NS_OPTIONS(NSInteger, NSUnderlineStyle) {
  NSUnderlineStyleNone = 0,
  NSUnderlineStyleSingle = 1,
  NSUnderlineStyleThick = 2,
  NSUnderlineStyleDouble = 9,
};

UIKIT_EXTERN NSAttributedStringKey const NSFontAttributeName,
    NSForegroundColorAttributeName, NSBackgroundColorAttributeName,
    NSParagraphStyleAttributeName, NSShadowAttributeName, NSKernAttributeName,
    NSLinkAttributeName, NSBaselineOffsetAttributeName,
    NSUnderlineStyleAttributeName, NSUnderlineColorAttributeName,
    NSStrikethroughStyleAttributeName, NSStrikethroughColorAttributeName,
    NSStrokeColorAttributeName, NSStrokeWidthAttributeName;

@interface NSParagraphStyle : NSObject <NSCopying, NSMutableCopying>
@property(class, nonatomic, readonly) NSParagraphStyle *defaultParagraphStyle;
@property(nonatomic, readonly) CGFloat lineSpacing, paragraphSpacing,
    firstLineHeadIndent, headIndent, minimumLineHeight, maximumLineHeight;
@property(nonatomic, readonly) NSTextAlignment alignment;
@property(nonatomic, readonly) NSLineBreakMode lineBreakMode;
@end

@interface NSMutableParagraphStyle : NSParagraphStyle
@property(nonatomic) CGFloat lineSpacing, paragraphSpacing, firstLineHeadIndent,
    headIndent, minimumLineHeight, maximumLineHeight;
@property(nonatomic) NSTextAlignment alignment;
@property(nonatomic) NSLineBreakMode lineBreakMode;
@end

@interface NSShadow : NSObject
@property(nonatomic) CGSize shadowOffset;
@property(nonatomic) CGFloat shadowBlurRadius;
@property(nonatomic, nullable) id shadowColor;
@end

NS_ASSUME_NONNULL_END
