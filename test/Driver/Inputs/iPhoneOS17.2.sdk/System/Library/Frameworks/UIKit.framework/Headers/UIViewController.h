#import <UIKit/UIView.h>
NS_ASSUME_NONNULL_BEGIN
@interface UIViewController : NSObject
@property (null_resettable, nonatomic, strong) UIView *view;
@property (nullable, nonatomic, copy) NSString *title;
- (void)viewDidLoad __attribute__((objc_requires_super));
- (void)viewIsAppearing:(BOOL)animated API_AVAILABLE(ios(13.0));
- (void)viewDidUnload API_DEPRECATED("Views are no longer purged.", 3.0, 6.0);
@end
NS_ASSUME_NONNULL_END
