#import "App.h"

UISceneSessionRole const UIWindowSceneSessionRoleApplication =
    @"UIWindowSceneSessionRoleApplication";

static UIWindow *key;

UIWindow *keyWindow(void) { return key; }

@implementation UIWindow
- (instancetype)init {
  return [self initWithFrame:UIScreen.mainScreen.bounds];
}

- (instancetype)initWithWindowScene:(UIWindowScene *)scene {
  if ((self = [self initWithFrame:UIScreen.mainScreen.bounds]))
    _windowScene = scene;
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.layer.hidden = YES;
  registerWindow(self);
}

- (UIWindow *)window {
  return self;
}
- (UIResponder *)nextResponder {
  return (UIResponder *)_windowScene ?: UIApplication.sharedApplication;
}
- (UIEdgeInsets)safeAreaInsets {
  return UIEdgeInsetsMake(StatusBarHeight, 0, 0, 0);
}
- (BOOL)isKeyWindow {
  return key == self;
}
- (void)makeKeyWindow {
  key = self;
}
- (void)makeKeyAndVisible {
  [self makeKeyWindow];
  self.hidden = NO;
}

- (void)_showRoot {
  if (!self.hidden && !_rootViewController.viewIfLoaded.window &&
      !_rootViewController.presentedViewController)
    showViewOf(_rootViewController, self, NO);
}

- (void)setHidden:(BOOL)hidden {
  [super setHidden:hidden];
  [self _showRoot];
}

- (void)setRootViewController:(UIViewController *)controller {
  if (controller == _rootViewController)
    return;
  for (UIViewController *old = _rootViewController; old;
       old = old.presentedViewController)
    [old.viewIfLoaded removeFromSuperview];
  _rootViewController = controller;
  [self _showRoot];
}

static UIGestureRecognizer *recognize(UITouch *touch) {
  for (UIView *view = touch.view; view; view = view.superview) {
    for (UIGestureRecognizer *each in view.gestureRecognizers
             .reverseObjectEnumerator)
      if ([each _recognize:touch])
        return each;
    // A control's own action wins over its ancestors' taps.
    if ([view isKindOfClass:UIControl.class])
      break;
  }
  return nil;
}

- (void)sendEvent:(UIEvent *)event {
  NSSet<UITouch *> *touches = event.allTouches;
  UITouch *touch = touches.anyObject;
  if (touch.phase == UITouchPhaseBegan)
    [touch.view touchesBegan:touches withEvent:event];
  else if (recognize(touch).cancelsTouchesInView)
    [touch.view touchesCancelled:touches withEvent:event];
  else
    [touch.view touchesEnded:touches withEvent:event];
}
@end

NSArray<NSDictionary *> *sceneConfigurations(void) {
  return NSBundle.mainBundle
      .infoDictionary[@"UIApplicationSceneManifest"][@"UISceneConfigurations"]
                     [UIWindowSceneSessionRoleApplication];
}

@implementation UISceneConfiguration
+ (instancetype)configurationWithName:(NSString *)name
                          sessionRole:(UISceneSessionRole)role {
  return [[self alloc] initWithName:name sessionRole:role];
}

- (instancetype)initWithName:(NSString *)name
                 sessionRole:(UISceneSessionRole)role {
  if (!(self = [super init]))
    return nil;
  _name = [name copy];
  _role = role;
  NSDictionary *entry = sceneConfigurations().firstObject;
  for (NSDictionary *each in sceneConfigurations())
    if ([each[@"UISceneConfigurationName"] isEqual:name])
      entry = each;
  NSString *className =
      entry ? entry[@"UISceneDelegateClassName"] : @"SceneDelegate";
  _delegateClass = NSClassFromString(className);
  if (entry && className && !_delegateClass)
    warnOnce(
        @"Info.plist names the scene delegate %@, but there is no such class",
        className);
  if (entry[@"UISceneStoryboardFile"])
    _storyboard =
        [UIStoryboard storyboardWithName:entry[@"UISceneStoryboardFile"]
                                  bundle:nil];
  return self;
}
@end

@interface UISceneSession ()
@property(nonatomic, weak) UIScene *scene;
@property(nonatomic) UISceneConfiguration *configuration;
@end

@implementation UISceneSession
- (UISceneSessionRole)role {
  return UIWindowSceneSessionRoleApplication;
}
@end

@implementation UISceneConnectionOptions
@end

@implementation UIScene
- (UIResponder *)nextResponder {
  return UIApplication.sharedApplication;
}

UIWindowScene *makeScene(UIApplication *application,
                         UISceneConnectionOptions *options) {
  UISceneSession *session = [UISceneSession new];
  id<UIApplicationDelegate> delegate = application.delegate;
  session.configuration =
      ANSWERS(delegate,
              application:configurationForConnectingSceneSession:options:)
          ? [delegate application:application
                configurationForConnectingSceneSession:session
                                               options:options]
          : [UISceneConfiguration configurationWithName:nil
                                            sessionRole:session.role];
  UIScene *scene = [UIWindowScene new];
  scene->_session = session;
  session.scene = scene;
  scene.delegate = [session.configuration.delegateClass new];
  return (UIWindowScene *)scene;
}
@end

@implementation UIWindowScene
- (UIScreen *)screen {
  return UIScreen.mainScreen;
}
- (NSArray *)windows {
  NSMutableArray *windows = [NSMutableArray new];
  for (UIWindow *each in allWindows())
    if (each.windowScene == self)
      [windows addObject:each];
  return windows;
}
@end
