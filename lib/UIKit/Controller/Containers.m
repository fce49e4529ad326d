#import "Controller.h"

static const CGFloat NavigationBarHeight = 44, TabBarHeight = 49;

@implementation UIBarItem
- (instancetype)init {
  if ((self = [super init]))
    _enabled = YES;
  return self;
}
@end

@implementation UIBarButtonItem
- (instancetype)initWithTitle:(NSString *)title
                        style:(UIBarButtonItemStyle)style
                       target:(id)target
                       action:(SEL)action {
  if ((self = [super init])) {
    self.title = title;
    _style = style;
    _target = target;
    _action = action;
  }
  return self;
}
- (instancetype)initWithBarButtonSystemItem:(UIBarButtonSystemItem)item
                                     target:(id)target
                                     action:(SEL)action {
  if ((self = [self initWithTitle:nil
                            style:UIBarButtonItemStylePlain
                           target:target
                           action:action]))
    self._systemName = @[ @"Done", @"Cancel", @"Edit", @"Save", @"Add" ][item];
  return self;
}
- (NSString *)_visibleText {
  return self.title ?: self._systemName;
}
@end

@implementation UITabBarItem
- (instancetype)initWithTitle:(NSString *)title
                        image:(UIImage *)image
                          tag:(NSInteger)tag {
  if ((self = [super init])) {
    self.title = title;
    self.image = image;
    self.tag = tag;
  }
  return self;
}
@end

@implementation UINavigationItem
- (UIBarButtonItem *)leftBarButtonItem {
  return _leftBarButtonItems.firstObject;
}
- (UIBarButtonItem *)rightBarButtonItem {
  return _rightBarButtonItems.firstObject;
}
- (void)setLeftBarButtonItem:(UIBarButtonItem *)item {
  _leftBarButtonItems = item ? @[ item ] : nil;
}
- (void)setRightBarButtonItem:(UIBarButtonItem *)item {
  _rightBarButtonItems = item ? @[ item ] : nil;
}
@end

@implementation UINavigationBar
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _translucent = YES;
}
- (NSString *)_visibleText {
  return ((UINavigationController *)self.superview._owner)
      .topViewController.navigationItem.title;
}
@end

@implementation UITabBar
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _translucent = YES;
}
@end

static void release(UIViewController *child) {
  [child willMoveToParentViewController:nil];
  [child removeFromParentViewController];
}

// The stack is the list of children. It changes at once, and the next layout
// shows its top.
@implementation UINavigationController {
  UIViewController *_shown;
  UINavigationBar *_bar;
  BOOL _animatesChange;
}

- (instancetype)initWithRootViewController:(UIViewController *)root {
  if ((self = [self initWithNibName:nil bundle:nil]))
    [self pushViewController:root animated:NO];
  return self;
}

- (UINavigationBar *)navigationBar {
  return _bar = _bar ?: [UINavigationBar new];
}
- (BOOL)isNavigationBarHidden {
  return _bar.hidden;
}
- (void)setNavigationBarHidden:(BOOL)hidden {
  self.navigationBar.hidden = hidden;
}
- (void)setNavigationBarHidden:(BOOL)hidden animated:(BOOL)animated {
  self.navigationBarHidden = hidden;
}
- (UIEdgeInsets)_barInsets {
  return UIEdgeInsetsMake(_bar.hidden ? 0 : NavigationBarHeight, 0, 0, 0);
}
- (NSString *)title {
  return [super title] ?: self.viewControllers.firstObject.title;
}
- (NSArray *)viewControllers {
  return self.childViewControllers;
}
- (UIViewController *)topViewController {
  return self.childViewControllers.lastObject;
}
- (UIViewController *)visibleViewController {
  return self.presentedViewController ?: self.topViewController;
}
- (void)setViewControllers:(NSArray *)controllers {
  [self setViewControllers:controllers animated:NO];
}

- (void)_stackDidChange:(BOOL)animated {
  _animatesChange = animated;
  [self.viewIfLoaded setNeedsLayout];
}

- (void)setViewControllers:(NSArray *)controllers animated:(BOOL)animated {
  NSArray *stack = self.childViewControllers;
  NSUInteger same = 0;
  while (same < MIN(stack.count, controllers.count) &&
         stack[same] == controllers[same])
    same++;
  for (NSUInteger i = stack.count; i > same; i--)
    release(stack[i - 1]);
  for (NSUInteger i = same; i < controllers.count; i++)
    [self addChildViewController:controllers[i]];
  [self _stackDidChange:animated];
}

- (void)pushViewController:(UIViewController *)controller
                  animated:(BOOL)animated {
  if (controller.parentViewController == self)
    raiseException(NSInvalidArgumentException,
                   @"Pushing the same view controller instance more than once "
                   @"is not supported (%@)",
                   controller);
  [self addChildViewController:controller];
  [self _stackDidChange:animated];
}

- (void)showViewController:(UIViewController *)controller sender:(id)sender {
  [self pushViewController:controller animated:YES];
}

- (NSArray *)popToViewController:(UIViewController *)controller
                        animated:(BOOL)animated {
  NSArray *stack = self.childViewControllers;
  NSUInteger index = [stack indexOfObjectIdenticalTo:controller];
  if (index == NSNotFound)
    raiseException(NSInternalInconsistencyException,
                   @"Tried to pop to a view controller that doesn't exist.");
  NSArray *popped =
      [stack subarrayWithRange:NSMakeRange(index + 1, stack.count - index - 1)];
  for (UIViewController *each in popped.reverseObjectEnumerator)
    release(each);
  [self _stackDidChange:animated];
  return popped.count ? popped : nil;
}

- (UIViewController *)popViewControllerAnimated:(BOOL)animated {
  NSArray *stack = self.childViewControllers;
  return stack.count < 2 ? nil
                         : [self popToViewController:stack[stack.count - 2]
                                            animated:animated]
                               .lastObject;
}

- (NSArray *)popToRootViewControllerAnimated:(BOOL)animated {
  UIViewController *root = self.childViewControllers.firstObject;
  return root ? [self popToViewController:root animated:animated] : nil;
}

- (void)_viewWillLayOut {
  UIView *view = self.view;
  self.navigationBar.frame = CGRectMake(
      0, StatusBarHeight, view.bounds.size.width, NavigationBarHeight);
  [view addSubview:_bar];
  UIViewController *old = _shown, *top = self.topViewController;
  if (old != top) {
    _shown = top;
    [top loadViewIfNeeded];
    BOOL isPush = !old || old.parentViewController;
    performTransition(
        _animatesChange && old,
        ^{
          [old.viewIfLoaded removeFromSuperview];
          showViewOf(top, view, NO);
        },
        ^{
          if (isPush)
            [top didMoveToParentViewController:self];
        });
  }
  [super _viewWillLayOut];
}
@end

@implementation UITabBarController {
  UIViewController *_shown;
  __weak UIViewController *_selected;
  UITabBar *_bar;
}

- (UITabBar *)tabBar {
  return _bar = _bar ?: [UITabBar new];
}
- (UIEdgeInsets)_barInsets {
  return UIEdgeInsetsMake(0, 0, _bar.hidden ? 0 : TabBarHeight, 0);
}
- (NSArray *)viewControllers {
  return self.childViewControllers.count ? self.childViewControllers : nil;
}

- (void)setViewControllers:(NSArray *)controllers {
  for (UIViewController *each in self.childViewControllers)
    release(each);
  for (UIViewController *each in controllers) {
    [self addChildViewController:each];
    [each didMoveToParentViewController:self];
  }
  [self.viewIfLoaded setNeedsLayout];
}

- (UIViewController *)selectedViewController {
  return _selected.parentViewController == self
             ? _selected
             : self.childViewControllers.firstObject;
}

- (void)setSelectedViewController:(UIViewController *)controller {
  if (controller.parentViewController != self)
    raiseException(NSInvalidArgumentException,
                   @"only a view controller in the tab bar controller's list "
                   @"of view controllers can be selected.");
  _selected = controller;
  [self.viewIfLoaded setNeedsLayout];
}

- (NSUInteger)selectedIndex {
  return [self.childViewControllers
      indexOfObjectIdenticalTo:self.selectedViewController];
}
- (void)setSelectedIndex:(NSUInteger)index {
  if (index < self.childViewControllers.count)
    self.selectedViewController = self.childViewControllers[index];
}

- (void)_tapTabOf:(UIViewController *)controller {
  if (ANSWERS(_delegate, tabBarController:shouldSelectViewController:) &&
      ![_delegate tabBarController:self shouldSelectViewController:controller])
    return;
  self.selectedViewController = controller;
  if (ANSWERS(_delegate, tabBarController:didSelectViewController:))
    [_delegate tabBarController:self didSelectViewController:controller];
}

- (void)_viewWillLayOut {
  UIView *view = self.view;
  CGSize size = view.bounds.size;
  self.tabBar.frame =
      CGRectMake(0, size.height - TabBarHeight, size.width, TabBarHeight);
  [view addSubview:_bar];
  UIViewController *old = _shown, *selected = self.selectedViewController;
  if (old != selected) {
    _shown = selected;
    performTransition(
        NO,
        ^{
          showViewOf(selected, view, NO);
          [old.viewIfLoaded removeFromSuperview];
        },
        nil);
  }
  [super _viewWillLayOut];
}
@end
