#import "Controller.h"

static const CGFloat TabBarHeight = 49;

@implementation UITabBarController {
  UIViewController *_shown;
  __weak UIViewController *_selected;
  UITabBar *_tabBar;
  BOOL _barIsPushedAway;
}

- (UITabBar *)tabBar {
  if (!_tabBar)
    self.tabBar = [UITabBar new];
  return _tabBar;
}

/// Programs put in a bar of their own, by key-value coding.
- (void)setTabBar:(UITabBar *)bar {
  [_tabBar removeFromSuperview];
  _tabBar = bar;
  bar._controller = self;
  bar.delegate = self;
  [self.viewIfLoaded setNeedsLayout];
}

- (UIEdgeInsets)_barInsets {
  return UIEdgeInsetsMake(0, 0, _tabBar.hidden ? 0 : TabBarHeight, 0);
}
- (NSArray *)viewControllers {
  return self.childViewControllers.count ? self.childViewControllers : nil;
}
- (void)setViewControllers:(NSArray *)controllers {
  [self setViewControllers:controllers animated:NO];
}

- (void)setViewControllers:(NSArray *)controllers animated:(BOOL)animated {
  for (UIViewController *each in self.childViewControllers) {
    [each willMoveToParentViewController:nil];
    [each removeFromParentViewController];
  }
  for (UIViewController *each in controllers) {
    [self addChildViewController:each];
    [each didMoveToParentViewController:self];
  }
}

- (void)addChildViewController:(UIViewController *)child {
  [super addChildViewController:child];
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

- (void)_tapTabAt:(NSUInteger)index {
  UIViewController *controller = self.childViewControllers[index];
  if (ANSWERS(_delegate, tabBarController:shouldSelectViewController:) &&
      ![_delegate tabBarController:self shouldSelectViewController:controller])
    return;
  if (controller == self.selectedViewController &&
      [controller isKindOfClass:UINavigationController.class])
    [(UINavigationController *)controller popToRootViewControllerAnimated:YES];
  self.selectedViewController = controller;
  if (ANSWERS(_delegate, tabBarController:didSelectViewController:))
    [_delegate tabBarController:self didSelectViewController:controller];
}

static BOOL hidesBottomBar(UIViewController *tab) {
  return [tab isKindOfClass:UINavigationController.class] &&
         [[((UINavigationController *)tab).viewControllers
             valueForKey:@"hidesBottomBarWhenPushed"] containsObject:@YES];
}

- (void)_viewWillLayOut {
  UIView *view = self.view;
  placeBar(self.tabBar, view, view.bounds.size.height - TabBarHeight,
           TabBarHeight);
  UIViewController *old = _shown,
                   *selected = _shown = self.selectedViewController;
  if (_barIsPushedAway != hidesBottomBar(selected))
    _tabBar.hidden = _barIsPushedAway = !_barIsPushedAway;
  if (old != selected)
    performTransition(
        NO,
        ^{
          showViewOf(selected, view, NO);
          [old.viewIfLoaded removeFromSuperview];
        },
        nil);
  [super _viewWillLayOut];
}
@end
