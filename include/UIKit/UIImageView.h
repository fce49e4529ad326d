#import <UIKit/UIImage.h>
#import <UIKit/UIView.h>

NS_ASSUME_NONNULL_BEGIN

@interface UIImageView : UIView
- (instancetype)initWithImage:(nullable UIImage *)image;
- (instancetype)initWithImage:(nullable UIImage *)image
             highlightedImage:(nullable UIImage *)highlighted;
@property(nonatomic, nullable) UIImage *image, *highlightedImage;
@property(nonatomic, getter=isHighlighted) BOOL highlighted;
@property(nonatomic, nullable, copy) NSArray<UIImage *> *animationImages;
@property(nonatomic) NSTimeInterval animationDuration;
@property(nonatomic) NSInteger animationRepeatCount;
@property(nonatomic, readonly, getter=isAnimating) BOOL animating;
- (void)startAnimating;
- (void)stopAnimating;
@end

NS_ASSUME_NONNULL_END
