#import <UIKit/UIControl.h>

NS_ASSUME_NONNULL_BEGIN

@class UINavigationController, UINavigationItem, UIStoryboard,
    UIStoryboardSegue, UITabBarController, UITabBarItem;

typedef NS_ENUM(NSInteger, UIModalPresentationStyle) {
  UIModalPresentationAutomatic = -2,
  UIModalPresentationFullScreen = 0,
  UIModalPresentationPageSheet,
  UIModalPresentationFormSheet,
  UIModalPresentationOverFullScreen = 5,
};

@interface UIViewController : UIResponder
- (instancetype)initWithNibName:(nullable NSString *)name
                         bundle:(nullable NSBundle *)bundle;
/// For storyboards and nibs. Controllers cannot be archived.
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@property(nonatomic, nullable, readonly) NSString *nibName;
@property(nonatomic, nullable, readonly) NSBundle *nibBundle;
@property(nonatomic, nullable, readonly) UIStoryboard *storyboard;
@property(nonatomic, nullable, copy) NSString *title;
@property(nonatomic, null_resettable) UIView *view;
@property(nonatomic, nullable, readonly) UIView *viewIfLoaded;
@property(nonatomic, readonly, getter=isViewLoaded) BOOL viewLoaded;
- (void)loadView;
- (void)loadViewIfNeeded;
- (void)viewDidLoad;
- (void)viewWillAppear:(BOOL)animated;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)viewDidDisappear:(BOOL)animated;
- (void)viewWillLayoutSubviews;
- (void)viewDidLayoutSubviews;
- (void)didReceiveMemoryWarning;

@property(nonatomic, nullable, readonly, weak)
    UIViewController *parentViewController;
@property(nonatomic, readonly)
    NSArray<__kindof UIViewController *> *childViewControllers;
- (void)addChildViewController:(UIViewController *)child;
- (void)removeFromParentViewController;
- (void)willMoveToParentViewController:(nullable UIViewController *)parent;
- (void)didMoveToParentViewController:(nullable UIViewController *)parent;
- (void)beginAppearanceTransition:(BOOL)appearing animated:(BOOL)animated;
- (void)endAppearanceTransition;

@property(nonatomic) UIModalPresentationStyle modalPresentationStyle;
@property(nonatomic, nullable, readonly)
    UIViewController *presentedViewController,
    *presentingViewController;
- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(nullable void (^)(void))completion;
- (void)dismissViewControllerAnimated:(BOOL)animated
                           completion:(nullable void (^)(void))completion;
- (void)showViewController:(UIViewController *)controller
                    sender:(nullable id)sender;

@property(nonatomic, nullable, readonly)
    UINavigationController *navigationController;
@property(nonatomic, nullable, readonly) UITabBarController *tabBarController;
@property(nonatomic, readonly) UINavigationItem *navigationItem;
@property(nonatomic, null_resettable) UITabBarItem *tabBarItem;
@property(nonatomic) BOOL hidesBottomBarWhenPushed;
@property(nonatomic) UIRectEdge edgesForExtendedLayout;
@end

typedef NS_ENUM(NSInteger, UIAlertActionStyle) {
  UIAlertActionStyleDefault,
  UIAlertActionStyleCancel,
  UIAlertActionStyleDestructive,
};
typedef NS_ENUM(NSInteger, UIAlertControllerStyle) {
  UIAlertControllerStyleActionSheet,
  UIAlertControllerStyleAlert,
};

@interface UIAlertAction : NSObject
+ (instancetype)actionWithTitle:(nullable NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:
                            (nullable void (^)(UIAlertAction *action))handler;
@property(nonatomic, nullable, readonly) NSString *title;
@property(nonatomic, readonly) UIAlertActionStyle style;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@end

@class UITextField;
@interface UIAlertController : UIViewController
+ (instancetype)alertControllerWithTitle:(nullable NSString *)title
                                 message:(nullable NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style;
@property(nonatomic, nullable, copy) NSString *message;
@property(nonatomic, readonly) UIAlertControllerStyle preferredStyle;
@property(nonatomic, readonly) NSArray<UIAlertAction *> *actions;
@property(nonatomic, nullable, readonly) NSArray<UITextField *> *textFields;
- (void)addAction:(UIAlertAction *)action;
- (void)addTextFieldWithConfigurationHandler:
    (nullable void (^)(UITextField *field))handler;
@end

NS_ASSUME_NONNULL_END
