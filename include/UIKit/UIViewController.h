#import <UIKit/UIControl.h>
#import <UIKit/UIDevice.h>

NS_ASSUME_NONNULL_BEGIN

@class UIBarButtonItem, UINavigationController, UINavigationItem, UIStoryboard,
    UIStoryboardSegue, UITabBarController, UITabBarItem;

typedef NS_ENUM(NSInteger, UIModalPresentationStyle) {
  UIModalPresentationAutomatic = -2,
  UIModalPresentationFullScreen = 0,
  UIModalPresentationPageSheet,
  UIModalPresentationFormSheet,
  UIModalPresentationCurrentContext,
  UIModalPresentationCustom,
  UIModalPresentationOverFullScreen,
  UIModalPresentationOverCurrentContext,
};
typedef NS_ENUM(NSInteger, UIModalTransitionStyle) {
  UIModalTransitionStyleCoverVertical,
  UIModalTransitionStyleFlipHorizontal,
  UIModalTransitionStyleCrossDissolve,
  UIModalTransitionStylePartialCurl,
};
typedef NS_ENUM(NSInteger, UIStatusBarStyle) {
  UIStatusBarStyleDefault,
  UIStatusBarStyleLightContent,
  UIStatusBarStyleBlackOpaque,
  UIStatusBarStyleDarkContent,
};

@protocol UIViewControllerTransitionCoordinatorContext <NSObject>
@end
@protocol UIViewControllerTransitionCoordinator <
    UIViewControllerTransitionCoordinatorContext>
- (BOOL)animateAlongsideTransition:
            (nullable void (^)(id<UIViewControllerTransitionCoordinatorContext>
                                   context))animation
                        completion:
                            (nullable void (^)(
                                id<UIViewControllerTransitionCoordinatorContext>
                                    context))completion;
@end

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
- (void)viewIsAppearing:(BOOL)animated;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)viewDidDisappear:(BOOL)animated;
- (void)viewWillLayoutSubviews;
- (void)viewDidLayoutSubviews;
- (void)updateViewConstraints;
- (void)didReceiveMemoryWarning;
/// Never called, as on iOS since 6.
- (void)viewWillUnload;
- (void)viewDidUnload;
@property(nonatomic, readonly, getter=isBeingPresented) BOOL beingPresented;
@property(nonatomic, readonly, getter=isBeingDismissed) BOOL beingDismissed;
@property(nonatomic, readonly, getter=isMovingToParentViewController)
    BOOL movingToParentViewController;
@property(nonatomic, readonly, getter=isMovingFromParentViewController)
    BOOL movingFromParentViewController;

@property(nonatomic, nullable, readonly, weak)
    UIViewController *parentViewController;
- (void)addChildViewController:(UIViewController *)child;
- (void)removeFromParentViewController;
- (void)willMoveToParentViewController:(nullable UIViewController *)parent;
- (void)didMoveToParentViewController:(nullable UIViewController *)parent;
- (void)beginAppearanceTransition:(BOOL)appearing animated:(BOOL)animated;
- (void)endAppearanceTransition;
- (void)transitionFromViewController:(UIViewController *)from
                    toViewController:(UIViewController *)to
                            duration:(NSTimeInterval)duration
                             options:(UIViewAnimationOptions)options
                          animations:(nullable void (^)(void))animations
                          completion:
                              (nullable void (^)(BOOL finished))completion;

@property(nonatomic) UIModalPresentationStyle modalPresentationStyle;
@property(nonatomic) UIModalTransitionStyle modalTransitionStyle;
@property(nonatomic, nullable, readonly)
    UIViewController *presentedViewController,
    *presentingViewController;
- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(nullable void (^)(void))completion;
- (void)dismissViewControllerAnimated:(BOOL)animated
                           completion:(nullable void (^)(void))completion;
- (void)presentModalViewController:(UIViewController *)controller
                          animated:(BOOL)animated;
- (void)dismissModalViewControllerAnimated:(BOOL)animated;
- (void)showViewController:(UIViewController *)controller
                    sender:(nullable id)sender;

/// Whatever these say, a child fills its container.
@property(nonatomic) UIRectEdge edgesForExtendedLayout;
@property(nonatomic) BOOL extendedLayoutIncludesOpaqueBars,
    automaticallyAdjustsScrollViewInsets;

_UIKIT_REST_IS_CATEGORY(UIViewController)
@property(nonatomic, readonly)
    NSArray<__kindof UIViewController *> *childViewControllers;
@property(nonatomic, nullable, readonly)
    UINavigationController *navigationController;
@property(nonatomic, nullable, readonly) UITabBarController *tabBarController;
@property(nonatomic, readonly) UINavigationItem *navigationItem;
@property(nonatomic, null_resettable) UITabBarItem *tabBarItem;
@property(nonatomic, nullable, copy) NSArray<UIBarButtonItem *> *toolbarItems;
- (void)setToolbarItems:(nullable NSArray<UIBarButtonItem *> *)items
               animated:(BOOL)animated;
@property(nonatomic) BOOL hidesBottomBarWhenPushed;

@property(nonatomic, getter=isEditing) BOOL editing;
- (void)setEditing:(BOOL)editing animated:(BOOL)animated;
@property(nonatomic, readonly) UIBarButtonItem *editButtonItem;

// The device is never turned, and its status bar never changes.
@property(nonatomic, readonly) BOOL shouldAutorotate, prefersStatusBarHidden;
@property(nonatomic, readonly)
    UIInterfaceOrientationMask supportedInterfaceOrientations;
@property(nonatomic, readonly)
    UIInterfaceOrientation preferredInterfaceOrientationForPresentation;
@property(nonatomic, readonly) UIStatusBarStyle preferredStatusBarStyle;
- (void)viewWillTransitionToSize:(CGSize)size
       withTransitionCoordinator:
           (id<UIViewControllerTransitionCoordinator>)coordinator;
@end

NS_ASSUME_NONNULL_END
