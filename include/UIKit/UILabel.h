#import <UIKit/UIFont.h>
#import <UIKit/UIView.h>

NS_ASSUME_NONNULL_BEGIN

@interface UILabel : UIView
@property(nonatomic, nullable, copy) NSString *text;
@property(nonatomic, nullable, copy) NSAttributedString *attributedText;
@property(nonatomic) UIFont *font;
@property(nonatomic) UIColor *textColor;
@property(nonatomic, nullable) UIColor *highlightedTextColor, *shadowColor;
@property(nonatomic) CGSize shadowOffset;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic) NSLineBreakMode lineBreakMode;
@property(nonatomic) NSInteger numberOfLines;
@property(nonatomic) BOOL adjustsFontSizeToFitWidth;
@property(nonatomic) CGFloat minimumScaleFactor, preferredMaxLayoutWidth;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@property(nonatomic, getter=isHighlighted) BOOL highlighted;
@end

NS_ASSUME_NONNULL_END
