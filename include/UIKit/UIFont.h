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
UIKIT_EXTERN NSAttributedStringKey const NSFontAttributeName,
    NSForegroundColorAttributeName, NSBackgroundColorAttributeName;

/// A name and a size. There are no glyphs, so text cannot be measured.
@interface UIFont : NSObject <NSCopying>
+ (nullable UIFont *)fontWithName:(NSString *)name size:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size;
+ (UIFont *)italicSystemFontOfSize:(CGFloat)size;
- (UIFont *)fontWithSize:(CGFloat)size;
@property(nonatomic, readonly) NSString *fontName;
@property(nonatomic, readonly) CGFloat pointSize;
@end

NS_ASSUME_NONNULL_END
