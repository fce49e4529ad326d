#import <Foundation/Foundation.h>
NS_ASSUME_NONNULL_BEGIN
typedef struct CGRect { double x, y, width, height; } CGRect;
typedef NS_ENUM(NSInteger, UIViewContentMode) { UIViewContentModeScaleToFill, UIViewContentModeCenter };

API_AVAILABLE(ios(2.0))
@interface UIView : NSObject
@property (nonatomic) CGRect frame;
@property (nonatomic) UIViewContentMode contentMode;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic, readonly, copy) NSArray<__kindof UIView *> *subviews;
+ (void)animateWithDuration:(double)duration
                 animations:(void (^)(void))animations
                 completion:(void (^_Nullable)(BOOL finished))completion API_AVAILABLE(ios(4.0));
@end

@interface UISlider : UIView
@property (nonatomic) float value;
@end
NS_ASSUME_NONNULL_END
