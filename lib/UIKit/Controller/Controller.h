#import "View/View.h"

/// Runs a block that moves controllers' views in or out of a window. They are
/// told "will" at once, and "did" after the next layout; then comes
/// `completion`.
void performTransition(BOOL animated, void (^change)(void),
                       void (^completion)(void));
/// Adds the controller's view at the back or the front, at the parent's size.
void showViewOf(UIViewController *controller, UIView *parent, BOOL inFront);

@interface UIViewController () <_UIViewOwner>
@property(nonatomic) UIStoryboard *storyboard;
@property(nonatomic) UINavigationItem *navigationItem;
/// Set by a storyboard or nib, in place of the default view.
@property(nonatomic, copy) void (^_viewLoader)(UIViewController *controller);
/// A scene's segues and other loose objects, which live as long as it does.
@property(nonatomic) NSMutableArray *_sceneObjects;
/// The view for a controller that has no nib.
- (UIView *)_makeDefaultView;
- (BOOL)_coversPresenter;
@property(nonatomic, getter=isMovingFromParentViewController)
    BOOL movingFromParentViewController;
@end

@interface UIBarItem ()
/// Its title, or the name of its system item.
@property(nonatomic, readonly) NSString *_visibleText;
@property(nonatomic, copy) NSString *_systemName;
@end

/// A bar whose items a script can tap.
@protocol _UIBar
- (NSArray<UIBarItem *> *)_shownItems;
- (void)_tapItem:(UIBarItem *)item;
@end

@interface UITabBar () <_UIBar>
/// The controller whose tabs these are.
@property(nonatomic, weak) UITabBarController *_controller;
@end

@interface UITabBarController ()
- (void)_tapTabAt:(NSUInteger)index;
@end

@interface UINavigationItem ()
/// The bar that shows it.
@property(nonatomic, weak) UIView *_bar;
@end

/// Adds a bar to a container's view, unless it is there.
void placeBar(UIView *bar, UIView *container, CGFloat y, CGFloat height);
