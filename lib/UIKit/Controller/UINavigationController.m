#import "Controller.h"

static const CGFloat NavigationBarHeight = 44, ToolbarHeight = 44;

/// The pop gesture's first delegate, which programs replace.
@interface _UIPopGate : NSObject <UIGestureRecognizerDelegate>
@property(nonatomic, weak) UINavigationController *navigation;
@end

@implementation _UIPopGate
- (BOOL)gestureRecognizer:(UIGestureRecognizer *)recognizer
       shouldReceiveTouch:(UITouch *)touch {
  UINavigationItem *item = _navigation.topViewController.navigationItem;
  return _navigation.viewControllers.count > 1 &&
         !_navigation.navigationBarHidden && !item.hidesBackButton &&
         (!item.leftBarButtonItem || item.leftItemsSupplementBackButton);
}

- (void)handleNavigationTransition:(UIPanGestureRecognizer *)pan {
  if (pan.state == UIGestureRecognizerStateEnded &&
      [pan translationInView:pan.view].x > pan.view.bounds.size.width / 2)
    [_navigation popViewControllerAnimated:YES];
}
@end

// The stack changes at once, and the next layout shows its top. The controller
// that was shown stays a child until it has disappeared.
@implementation UINavigationController {
  NSArray<UIViewController *> *_stack;
  UIViewController *_shown;
  UINavigationBar *_navigationBar;
  UIToolbar *_toolbar;
  UIScreenEdgePanGestureRecognizer *_popRecognizer;
  _UIPopGate *_popGate;
  BOOL _animatesChange;
}

- (instancetype)initWithRootViewController:(UIViewController *)root {
  if ((self = [self initWithNibName:nil bundle:nil]))
    [self pushViewController:root animated:NO];
  return self;
}

- (NSString *)title {
  return [super title] ?: _stack.firstObject.title;
}

#pragma mark Bars

- (UINavigationBar *)navigationBar {
  return _navigationBar = _navigationBar ?: [UINavigationBar new];
}
- (BOOL)isNavigationBarHidden {
  return _navigationBar.hidden;
}
- (void)setNavigationBarHidden:(BOOL)hidden {
  self.navigationBar.hidden = hidden;
}
- (void)setNavigationBarHidden:(BOOL)hidden animated:(BOOL)animated {
  self.navigationBarHidden = hidden;
}

- (UIToolbar *)toolbar {
  if (!_toolbar) {
    _toolbar = [UIToolbar new];
    _toolbar.hidden = YES;
  }
  return _toolbar;
}
- (BOOL)isToolbarHidden {
  return !_toolbar || _toolbar.hidden;
}
- (void)setToolbarHidden:(BOOL)hidden {
  self.toolbar.hidden = hidden;
  [self.viewIfLoaded setNeedsLayout];
}
- (void)setToolbarHidden:(BOOL)hidden animated:(BOOL)animated {
  self.toolbarHidden = hidden;
}

- (UIEdgeInsets)_barInsets {
  return UIEdgeInsetsMake(self.navigationBarHidden ? 0 : NavigationBarHeight, 0,
                          self.toolbarHidden ? 0 : ToolbarHeight, 0);
}

- (UIGestureRecognizer *)interactivePopGestureRecognizer {
  if (!_popRecognizer) {
    _popGate = [_UIPopGate new];
    _popGate.navigation = self;
    _popRecognizer = [[UIScreenEdgePanGestureRecognizer alloc]
        initWithTarget:_popGate
                action:@selector(handleNavigationTransition:)];
    _popRecognizer.edges = UIRectEdgeLeft;
    _popRecognizer.delegate = _popGate;
  }
  return _popRecognizer;
}

- (void)setView:(UIView *)view {
  [super setView:view];
  [view addGestureRecognizer:self.interactivePopGestureRecognizer];
}

#pragma mark The stack

- (NSArray *)viewControllers {
  return _stack ?: @[];
}
- (UIViewController *)topViewController {
  return _stack.lastObject;
}
- (UIViewController *)visibleViewController {
  return self.presentedViewController ?: self.topViewController;
}

- (void)_changeStackTo:(NSArray<UIViewController *> *)controllers
              animated:(BOOL)animated {
  NSArray<UIViewController *> *old = _stack;
  _stack = [controllers copy];
  for (UIViewController *each in old.reverseObjectEnumerator) {
    if ([_stack containsObject:each])
      continue;
    [each willMoveToParentViewController:nil];
    each.movingFromParentViewController = YES;
    if (each != _shown)
      [each removeFromParentViewController];
  }
  for (UIViewController *each in _stack)
    [super addChildViewController:each];
  self.navigationBar.items = [_stack valueForKey:@"navigationItem"];
  _animatesChange = animated;
  [self.tabBarController.viewIfLoaded setNeedsLayout];
  [self.viewIfLoaded setNeedsLayout];
}

- (void)setViewControllers:(NSArray *)controllers {
  [self setViewControllers:controllers animated:NO];
}
- (void)setViewControllers:(NSArray *)controllers animated:(BOOL)animated {
  [self _changeStackTo:controllers animated:animated];
}
- (void)addChildViewController:(UIViewController *)child {
  if (child.parentViewController != self)
    [self pushViewController:child animated:NO];
}

- (void)pushViewController:(UIViewController *)controller
                  animated:(BOOL)animated {
  if (!controller)
    return;
  if ([_stack containsObject:controller])
    raiseException(NSInvalidArgumentException,
                   @"Pushing the same view controller instance more than once "
                   @"is not supported (%@)",
                   controller);
  [self _changeStackTo:[self.viewControllers arrayByAddingObject:controller]
              animated:animated];
}

- (void)showViewController:(UIViewController *)controller sender:(id)sender {
  [self pushViewController:controller animated:YES];
}

- (NSArray *)_popToIndex:(NSUInteger)index animated:(BOOL)animated {
  if (index >= _stack.count || index + 1 == _stack.count)
    return nil;
  NSArray *popped = [_stack
      subarrayWithRange:NSMakeRange(index + 1, _stack.count - index - 1)];
  [self _changeStackTo:[_stack subarrayWithRange:NSMakeRange(0, index + 1)]
              animated:animated];
  return popped;
}

- (NSArray *)popToViewController:(UIViewController *)controller
                        animated:(BOOL)animated {
  if (![_stack containsObject:controller])
    raiseException(NSInternalInconsistencyException,
                   @"Tried to pop to a view controller that doesn't exist.");
  return [self _popToIndex:[_stack indexOfObject:controller] animated:animated];
}
- (UIViewController *)popViewControllerAnimated:(BOOL)animated {
  return [self _popToIndex:_stack.count - 2 animated:animated].lastObject;
}
- (NSArray *)popToRootViewControllerAnimated:(BOOL)animated {
  return [self _popToIndex:0 animated:animated];
}

- (void)_showTop {
  UIViewController *old = _shown, *top = _shown = self.topViewController;
  BOOL animated = _animatesChange && old,
       isNew = top.movingToParentViewController;
  [top loadViewIfNeeded];
  performTransition(
      animated,
      ^{
        [old.viewIfLoaded removeFromSuperview];
        showViewOf(top, self.view, NO);
        if (top &&
            ANSWERS(self.delegate,
                    navigationController:willShowViewController:animated:))
          [self.delegate navigationController:self
                       willShowViewController:top
                                     animated:animated];
      },
      ^{
        if (old.parentViewController == self &&
            ![self.viewControllers containsObject:old])
          [old removeFromParentViewController];
        if (top &&
            ANSWERS(self.delegate,
                    navigationController:didShowViewController:animated:))
          [self.delegate navigationController:self
                        didShowViewController:top
                                     animated:animated];
        if (isNew)
          [top didMoveToParentViewController:self];
      });
}

- (void)_viewWillLayOut {
  UIView *view = self.view;
  placeBar(self.navigationBar, view, StatusBarHeight, NavigationBarHeight);
  if (_shown != self.topViewController)
    [self _showTop];
  if (_toolbar) {
    placeBar(_toolbar, view,
             view.bounds.size.height - view.safeAreaInsets.bottom -
                 ToolbarHeight,
             ToolbarHeight);
    _toolbar.items = _shown.toolbarItems;
  }
  [super _viewWillLayOut];
}
@end

STRING_CONSTANT(UIImagePickerControllerOriginalImage);
STRING_CONSTANT(UIImagePickerControllerEditedImage);

@implementation UIImagePickerController
@dynamic delegate;

+ (BOOL)isSourceTypeAvailable:(UIImagePickerControllerSourceType)type {
  return type != UIImagePickerControllerSourceTypeCamera;
}

- (void)setSourceType:(UIImagePickerControllerSourceType)type {
  if (![UIImagePickerController isSourceTypeAvailable:type])
    raiseException(NSInvalidArgumentException, @"Source type %ld not available",
                   type);
  _sourceType = type;
}

- (void)viewDidLoad {
  UIViewController *photos = [UIViewController new];
  photos.title = @"No Photos";
  photos.navigationItem.rightBarButtonItem = [[UIBarButtonItem alloc]
      initWithBarButtonSystemItem:UIBarButtonSystemItemCancel
                           target:self
                           action:@selector(_cancelPicking)];
  self.viewControllers = @[ photos ];
}

- (void)_cancelPicking {
  if (ANSWERS(self.delegate, imagePickerControllerDidCancel:))
    [self.delegate imagePickerControllerDidCancel:self];
  else
    [self dismissViewControllerAnimated:YES completion:nil];
}
@end
