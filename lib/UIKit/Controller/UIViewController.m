#import "Controller.h"

typedef NS_ENUM(int, Appearance) {
  Disappeared,
  Appearing,
  Appeared,
  Disappearing
};

/// The controllers that the present transition has told "will".
static NSMutableArray<UIViewController *> *changing;
static BOOL changeIsAnimated;

void showViewOf(UIViewController *controller, UIView *parent, BOOL inFront) {
  UIView *view = controller.view;
  view.frame = parent.bounds;
  view.autoresizingMask = FillsSuperview;
  if (inFront)
    [parent addSubview:view];
  else
    [parent insertSubview:view atIndex:0];
}

@implementation UIViewController {
  UIView *_loadedView;
  NSMutableArray<UIViewController *> *_children;
  UIViewController *_presented;
  __weak UIViewController *_presenter;
  /// The views that this controller's presentation took out of the window.
  NSArray<UIView *> *_coveredViews;
  Appearance _appearance;
  BOOL _appearanceIsAnimated;
  UIBarButtonItem *_editItem;
}

- (instancetype)init {
  return [self initWithNibName:nil bundle:nil];
}

- (void)_setInitialControllerState {
  _children = [NSMutableArray new];
  _modalPresentationStyle = UIModalPresentationPageSheet;
  _edgesForExtendedLayout = UIRectEdgeAll;
  _automaticallyAdjustsScrollViewInsets = YES;
}

- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle {
  if ((self = [super init])) {
    [self _setInitialControllerState];
    _nibName = [name copy];
    _nibBundle = bundle;
  }
  return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if ((self = [super init])) {
    [self _setInitialControllerState];
    configureFromCoder(self, coder);
  }
  return self;
}

- (UIResponder *)nextResponder {
  return _presenter ?: (UIResponder *)_loadedView.superview;
}

#pragma mark The view

- (UIView *)viewIfLoaded {
  return _loadedView;
}
- (BOOL)isViewLoaded {
  return _loadedView != nil;
}
- (UIView *)view {
  [self loadViewIfNeeded];
  return _loadedView;
}

- (void)setView:(UIView *)view {
  _loadedView._owner = nil;
  _loadedView = view;
  view._owner = self;
}

- (void)loadViewIfNeeded {
  if (_loadedView)
    return;
  [self loadView];
  [self viewDidLoad];
}

/// The nib that was named, or else one that is named after the class.
- (NSString *)_nibToLoad {
  if (_nibName)
    return _nibName;
  NSString *name = NSStringFromClass(self.class);
  NSString *shorter =
      [name hasSuffix:@"ViewController"]
          ? [name substringToIndex:name.length - strlen("Controller")]
          : name;
  for (NSString *each in @[ shorter, name ])
    if ([_nibBundle ?: NSBundle.mainBundle pathForResource:each ofType:@"xib"])
      return each;
  return nil;
}

- (UIView *)_makeDefaultView {
  return [[UIView alloc] initWithFrame:UIScreen.mainScreen.bounds];
}

- (void)loadView {
  if (self._viewLoader)
    self._viewLoader(self);
  else if (self._nibToLoad)
    [[UINib nibWithNibName:self._nibToLoad
                    bundle:_nibBundle] instantiateWithOwner:self options:nil];
  if (_loadedView) {
    _loadedView.frame = UIScreen.mainScreen.bounds;
    return;
  }
  UIView *view = [self _makeDefaultView];
  view.autoresizingMask = FillsSuperview;
  self.view = view;
}

- (void)viewDidLoad {
}
- (void)viewWillAppear:(BOOL)animated {
}
- (void)viewIsAppearing:(BOOL)animated {
}
- (void)viewWillUnload {
}
- (void)viewDidUnload {
}
- (void)updateViewConstraints {
  [_loadedView updateConstraints];
}
- (void)viewDidAppear:(BOOL)animated {
}
- (void)viewWillDisappear:(BOOL)animated {
}
- (void)viewDidDisappear:(BOOL)animated {
}
- (void)viewWillLayoutSubviews {
}
- (void)viewDidLayoutSubviews {
}
- (void)didReceiveMemoryWarning {
}
- (void)_viewWillLayOut {
  [self viewWillLayoutSubviews];
}
- (UIEdgeInsets)_barInsets {
  return UIEdgeInsetsZero;
}

#pragma mark Appearance

- (void)beginAppearanceTransition:(BOOL)appearing animated:(BOOL)animated {
  if (appearing == (_appearance == Appearing || _appearance == Appeared))
    return;
  [self loadViewIfNeeded];
  _appearance = appearing ? Appearing : Disappearing;
  _appearanceIsAnimated = animated;
  if (appearing)
    [self viewWillAppear:animated];
  else
    [self viewWillDisappear:animated];
}

- (void)endAppearanceTransition {
  if (_appearance == Appearing) {
    _appearance = Appeared;
    [self viewDidAppear:_appearanceIsAnimated];
    _beingPresented = _movingToParentViewController = NO;
  } else if (_appearance == Disappearing) {
    _appearance = Disappeared;
    [self viewDidDisappear:_appearanceIsAnimated];
    _beingDismissed = _movingFromParentViewController = NO;
  }
}

void performTransition(BOOL animated, void (^change)(void),
                       void (^completion)(void)) {
  NSMutableArray *outer = changing, *told = [NSMutableArray new];
  BOOL outerIsAnimated = changeIsAnimated;
  changing = told;
  changeIsAnimated = animated;
  @try {
    change();
  } @finally {
    changing = outer;
    changeIsAnimated = outerIsAnimated;
  }
  performLater(^{
    commitLayers();
    for (UIViewController *each in told)
      if (each->_appearance == Disappearing)
        [each endAppearanceTransition];
    for (UIViewController *each in told)
      [each endAppearanceTransition];
    if (completion)
      completion();
  });
}

- (void)_viewWillMoveToWindow:(UIWindow *)window {
  if (!changing) {
    performTransition(
        NO,
        ^{
          [self _viewWillMoveToWindow:window];
        },
        nil);
    return;
  }
  Appearance before = _appearance;
  [self beginAppearanceTransition:window != nil animated:changeIsAnimated];
  // A container that began the transition itself also ends it.
  if (_appearance != before)
    [changing addObject:self];
}

- (void)_viewDidMoveToWindow {
  if (_appearance == Appearing && _loadedView.window)
    [self viewIsAppearing:_appearanceIsAnimated];
}

- (void)transitionFromViewController:(UIViewController *)from
                    toViewController:(UIViewController *)to
                            duration:(NSTimeInterval)duration
                             options:(UIViewAnimationOptions)options
                          animations:(void (^)(void))animations
                          completion:(void (^)(BOOL))completion {
  if (from.parentViewController != self || to.parentViewController != self)
    raiseException(NSInvalidArgumentException,
                   @"Children view controllers %@ and %@ must have a common "
                   @"parent view controller",
                   from, to);
  [from beginAppearanceTransition:NO animated:duration > 0];
  [to beginAppearanceTransition:YES animated:duration > 0];
  [from.view.superview addSubview:to.view];
  [UIView transitionWithView:from.view.superview
                    duration:duration
                     options:options
                  animations:animations
                  completion:^(BOOL finished) {
                    [from.view removeFromSuperview];
                    [from endAppearanceTransition];
                    [to endAppearanceTransition];
                    if (completion)
                      completion(finished);
                  }];
}

#pragma mark Children

- (NSArray *)childViewControllers {
  return [_children copy];
}
- (void)willMoveToParentViewController:(UIViewController *)parent {
  _movingFromParentViewController = !parent;
}
- (void)didMoveToParentViewController:(UIViewController *)parent {
}

- (void)addChildViewController:(UIViewController *)child {
  if (!child || child->_parentViewController == self)
    return;
  [child removeFromParentViewController];
  [child willMoveToParentViewController:self];
  [_children addObject:child];
  child->_parentViewController = self;
  child->_movingToParentViewController = YES;
}

- (void)removeFromParentViewController {
  NS_VALID_UNTIL_END_OF_SCOPE UIViewController *kept = self,
                                               *parent = _parentViewController;
  if (!parent)
    return;
  _parentViewController = nil;
  [parent->_children removeObjectIdenticalTo:kept];
  [self didMoveToParentViewController:nil];
}

- (id)_ancestorOfClass:(Class)cls {
  UIViewController *parent = _parentViewController;
  return [parent isKindOfClass:cls] ? parent : [parent _ancestorOfClass:cls];
}

- (UINavigationController *)navigationController {
  return [self _ancestorOfClass:UINavigationController.class];
}
- (UITabBarController *)tabBarController {
  return [self _ancestorOfClass:UITabBarController.class];
}

- (UINavigationItem *)navigationItem {
  if (!_navigationItem) {
    _navigationItem = [UINavigationItem new];
    _navigationItem.title = _title;
  }
  return _navigationItem;
}

- (UITabBarItem *)tabBarItem {
  return _tabBarItem = _tabBarItem
                           ?: [[UITabBarItem alloc] initWithTitle:self.title
                                                            image:nil
                                                              tag:0];
}

- (void)setTitle:(NSString *)title {
  _title = [title copy];
  _navigationItem.title = title;
  _tabBarItem.title = title;
}

- (void)setToolbarItems:(NSArray *)items {
  _toolbarItems = [items copy];
  [self.navigationController.viewIfLoaded setNeedsLayout];
}
- (void)setToolbarItems:(NSArray *)items animated:(BOOL)animated {
  self.toolbarItems = items;
}

- (BOOL)shouldAutorotate {
  return YES;
}
- (UIInterfaceOrientationMask)supportedInterfaceOrientations {
  return UIInterfaceOrientationMaskAllButUpsideDown;
}
- (UIInterfaceOrientation)preferredInterfaceOrientationForPresentation {
  return UIInterfaceOrientationPortrait;
}
- (BOOL)prefersStatusBarHidden {
  return NO;
}
- (UIStatusBarStyle)preferredStatusBarStyle {
  return UIStatusBarStyleDefault;
}

- (void)viewWillTransitionToSize:(CGSize)size
       withTransitionCoordinator:
           (id<UIViewControllerTransitionCoordinator>)coordinator {
  for (UIViewController *child in self.childViewControllers)
    [child viewWillTransitionToSize:size withTransitionCoordinator:coordinator];
}

#pragma mark Editing

- (UIBarButtonItem *)editButtonItem {
  return _editItem = _editItem
                         ?: [[UIBarButtonItem alloc]
                                initWithTitle:_editing ? @"Done" : @"Edit"
                                        style:UIBarButtonItemStylePlain
                                       target:self
                                       action:@selector(_toggleEditing)];
}
- (void)_toggleEditing {
  [self setEditing:!self.editing animated:YES];
}
- (void)setEditing:(BOOL)editing {
  [self setEditing:editing animated:NO];
}
- (void)setEditing:(BOOL)editing animated:(BOOL)animated {
  _editing = editing;
  _editItem.title = editing ? @"Done" : @"Edit";
}

#pragma mark Presenting

- (UIViewController *)_outermost {
  return [_parentViewController _outermost] ?: self;
}
- (UIViewController *)presentedViewController {
  return self._outermost->_presented;
}
- (UIViewController *)presentingViewController {
  return self._outermost->_presenter;
}
- (BOOL)_coversPresenter {
  return self.modalPresentationStyle == UIModalPresentationFullScreen ||
         self.modalPresentationStyle == UIModalPresentationCurrentContext;
}

- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(void (^)(void))completion {
  if (!controller || controller == self || controller->_presenter ||
      controller->_parentViewController)
    raiseException(
        NSInvalidArgumentException,
        @"Application tried to present a nil or active view controller on %@.",
        self);
  UIViewController *presenter = self._outermost;
  UIWindow *window = presenter.viewIfLoaded.window;
  if (presenter->_presented || !window) {
    warnOnce(@"Attempt to present %@ on %@ %s", controller.class, self.class,
             presenter->_presented
                 ? "which is already presenting"
                 : "whose view is not in the window hierarchy");
    return;
  }
  presenter->_presented = controller;
  controller->_presenter = presenter;
  controller->_beingPresented = YES;
  performLater(^{
    [controller loadViewIfNeeded];
    performTransition(
        animated,
        ^{
          controller->_coveredViews =
              controller._coversPresenter ? window.subviews : nil;
          for (UIView *view in controller->_coveredViews)
            [view removeFromSuperview];
          controller.view._isModal = YES;
          showViewOf(controller, window, YES);
        },
        completion);
  });
}

/// Takes away what this controller presents, and all that is above that.
- (void)_withdrawPresented {
  UIViewController *presented = _presented;
  if (!presented)
    return;
  [presented _withdrawPresented];
  UIWindow *window = presented.viewIfLoaded.window;
  presented->_beingDismissed = YES;
  presented.viewIfLoaded._isModal = NO;
  [presented.viewIfLoaded removeFromSuperview];
  for (UIView *view in presented->_coveredViews)
    [window addSubview:view];
  presented->_coveredViews = nil;
  presented->_presenter = nil;
  _presented = nil;
}

- (void)dismissViewControllerAnimated:(BOOL)animated
                           completion:(void (^)(void))completion {
  UIViewController *presenter = self.presentedViewController
                                    ? self._outermost
                                    : self.presentingViewController;
  if (presenter)
    performLater(^{
      performTransition(
          animated,
          ^{
            [presenter _withdrawPresented];
          },
          completion);
    });
}

- (void)presentModalViewController:(UIViewController *)controller
                          animated:(BOOL)animated {
  [self presentViewController:controller animated:animated completion:nil];
}
- (void)dismissModalViewControllerAnimated:(BOOL)animated {
  [self dismissViewControllerAnimated:animated completion:nil];
}

- (void)showViewController:(UIViewController *)controller sender:(id)sender {
  UINavigationController *navigation = self.navigationController;
  if (navigation && ![controller isKindOfClass:UINavigationController.class])
    [navigation pushViewController:controller animated:YES];
  else
    [self presentViewController:controller animated:YES completion:nil];
}
@end
