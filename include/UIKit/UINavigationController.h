#import <UIKit/UINavigationBar.h>
#import <UIKit/UIViewController.h>

NS_ASSUME_NONNULL_BEGIN

@protocol UINavigationControllerDelegate <NSObject>
@optional
- (void)navigationController:(UINavigationController *)navigation
      willShowViewController:(UIViewController *)controller
                    animated:(BOOL)animated;
- (void)navigationController:(UINavigationController *)navigation
       didShowViewController:(UIViewController *)controller
                    animated:(BOOL)animated;
@end

@interface UINavigationController : UIViewController
- (instancetype)initWithRootViewController:(UIViewController *)root;
@property(nonatomic, nullable, weak) id<UINavigationControllerDelegate>
    delegate;
@property(nonatomic, copy)
    NSArray<__kindof UIViewController *> *viewControllers;
@property(nonatomic, nullable, readonly) UIViewController *topViewController,
    *visibleViewController;
- (void)setViewControllers:(NSArray<UIViewController *> *)controllers
                  animated:(BOOL)animated;
- (void)pushViewController:(UIViewController *)controller
                  animated:(BOOL)animated;
- (nullable UIViewController *)popViewControllerAnimated:(BOOL)animated;
- (nullable NSArray<__kindof UIViewController *> *)
    popToViewController:(UIViewController *)controller
               animated:(BOOL)animated;
- (nullable NSArray<__kindof UIViewController *> *)
    popToRootViewControllerAnimated:(BOOL)animated;
@property(nonatomic, nullable, readonly)
    UIGestureRecognizer *interactivePopGestureRecognizer;

@property(nonatomic, readonly) UINavigationBar *navigationBar;
@property(nonatomic, getter=isNavigationBarHidden) BOOL navigationBarHidden;
- (void)setNavigationBarHidden:(BOOL)hidden animated:(BOOL)animated;
@property(nonatomic, readonly) UIToolbar *toolbar;
@property(nonatomic, getter=isToolbarHidden) BOOL toolbarHidden;
- (void)setToolbarHidden:(BOOL)hidden animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
