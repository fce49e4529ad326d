// The views that show that work is going on.
#import <UIKit/UIControl.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, UIProgressViewStyle) {
  UIProgressViewStyleDefault,
  UIProgressViewStyleBar,
};

@interface UIProgressView : UIView
- (instancetype)initWithProgressViewStyle:(UIProgressViewStyle)style;
@property(nonatomic) UIProgressViewStyle progressViewStyle;
@property(nonatomic) float progress;
@property(nonatomic, nullable) UIColor *progressTintColor, *trackTintColor;
- (void)setProgress:(float)progress animated:(BOOL)animated;
@end

typedef NS_ENUM(NSInteger, UIActivityIndicatorViewStyle) {
  UIActivityIndicatorViewStyleWhiteLarge,
  UIActivityIndicatorViewStyleWhite,
  UIActivityIndicatorViewStyleGray,
  UIActivityIndicatorViewStyleMedium = 100,
  UIActivityIndicatorViewStyleLarge,
};

@interface UIActivityIndicatorView : UIView
- (instancetype)initWithActivityIndicatorStyle:
    (UIActivityIndicatorViewStyle)style;
@property(nonatomic) UIActivityIndicatorViewStyle activityIndicatorViewStyle;
@property(nonatomic) BOOL hidesWhenStopped;
@property(nonatomic, nullable) UIColor *color;
@property(nonatomic, readonly, getter=isAnimating) BOOL animating;
- (void)startAnimating;
- (void)stopAnimating;
@end

@interface UIRefreshControl : UIControl
@property(nonatomic, nullable) NSAttributedString *attributedTitle;
@property(nonatomic, readonly, getter=isRefreshing) BOOL refreshing;
- (void)beginRefreshing;
- (void)endRefreshing;
@end

NS_ASSUME_NONNULL_END
