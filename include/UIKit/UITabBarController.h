#import <UIKit/UINavigationBar.h>
#import <UIKit/UIViewController.h>

NS_ASSUME_NONNULL_BEGIN

@protocol UITabBarControllerDelegate <NSObject>
@optional
- (BOOL)tabBarController:(UITabBarController *)tabs
    shouldSelectViewController:(UIViewController *)controller;
- (void)tabBarController:(UITabBarController *)tabs
    didSelectViewController:(UIViewController *)controller;
@end

/// It shows every tab, and so has no "More".
@interface UITabBarController : UIViewController <UITabBarDelegate>
@property(nonatomic, nullable, copy)
    NSArray<__kindof UIViewController *> *viewControllers;
- (void)setViewControllers:
            (nullable NSArray<__kindof UIViewController *> *)controllers
                  animated:(BOOL)animated;
@property(nonatomic, nullable, weak)
    __kindof UIViewController *selectedViewController;
@property(nonatomic) NSUInteger selectedIndex;
@property(nonatomic, readonly) UITabBar *tabBar;
@property(nonatomic, nullable, weak) id<UITabBarControllerDelegate> delegate;
@end

NS_ASSUME_NONNULL_END
