#import <UIKit/UIViewController.h>

NS_ASSUME_NONNULL_BEGIN

@interface UIBarItem : NSObject
@property(nonatomic, nullable, copy) NSString *title;
@property(nonatomic, nullable) UIImage *image;
@property(nonatomic) NSInteger tag;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@end

typedef NS_ENUM(NSInteger, UIBarButtonItemStyle) {
  UIBarButtonItemStylePlain,
  UIBarButtonItemStyleDone = 2,
};
typedef NS_ENUM(NSInteger, UIBarButtonSystemItem) {
  UIBarButtonSystemItemDone,
  UIBarButtonSystemItemCancel,
  UIBarButtonSystemItemEdit,
  UIBarButtonSystemItemSave,
  UIBarButtonSystemItemAdd,
};

@interface UIBarButtonItem : UIBarItem
- (instancetype)initWithTitle:(nullable NSString *)title
                        style:(UIBarButtonItemStyle)style
                       target:(nullable id)target
                       action:(nullable SEL)action;
- (instancetype)initWithBarButtonSystemItem:(UIBarButtonSystemItem)item
                                     target:(nullable id)target
                                     action:(nullable SEL)action;
@property(nonatomic) UIBarButtonItemStyle style;
@property(nonatomic, nullable, weak) id target;
@property(nonatomic, nullable) SEL action;
@end

@interface UITabBarItem : UIBarItem
- (instancetype)initWithTitle:(nullable NSString *)title
                        image:(nullable UIImage *)image
                          tag:(NSInteger)tag;
@property(nonatomic, nullable) UIImage *selectedImage;
@property(nonatomic, nullable, copy) NSString *badgeValue;
@end

@interface UINavigationItem : NSObject
@property(nonatomic, nullable, copy) NSString *title;
@property(nonatomic, nullable) UIBarButtonItem *leftBarButtonItem,
    *rightBarButtonItem, *backBarButtonItem;
@property(nonatomic, nullable, copy)
    NSArray<UIBarButtonItem *> *leftBarButtonItems,
    *rightBarButtonItems;
@end

@interface UINavigationBar : UIView
@property(nonatomic, nullable) UIColor *barTintColor;
@property(nonatomic, getter=isTranslucent) BOOL translucent;
@property(nonatomic, nullable, copy)
    NSDictionary<NSAttributedStringKey, id> *titleTextAttributes;
@end

@interface UITabBar : UIView
@property(nonatomic, nullable) UIColor *barTintColor;
@property(nonatomic, getter=isTranslucent) BOOL translucent;
@end

@interface UINavigationController : UIViewController
- (instancetype)initWithRootViewController:(UIViewController *)root;
@property(nonatomic, copy)
    NSArray<__kindof UIViewController *> *viewControllers;
@property(nonatomic, nullable, readonly) UIViewController *topViewController,
    *visibleViewController;
@property(nonatomic, readonly) UINavigationBar *navigationBar;
@property(nonatomic, getter=isNavigationBarHidden) BOOL navigationBarHidden;
- (void)setNavigationBarHidden:(BOOL)hidden animated:(BOOL)animated;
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
@end

@protocol UITabBarControllerDelegate <NSObject>
@optional
- (BOOL)tabBarController:(UITabBarController *)tabs
    shouldSelectViewController:(UIViewController *)controller;
- (void)tabBarController:(UITabBarController *)tabs
    didSelectViewController:(UIViewController *)controller;
@end

@interface UITabBarController : UIViewController
@property(nonatomic, nullable, copy)
    NSArray<__kindof UIViewController *> *viewControllers;
@property(nonatomic, nullable, weak)
    __kindof UIViewController *selectedViewController;
@property(nonatomic) NSUInteger selectedIndex;
@property(nonatomic, readonly) UITabBar *tabBar;
@property(nonatomic, nullable, weak) id<UITabBarControllerDelegate> delegate;
@end

NS_ASSUME_NONNULL_END
