#import "App.h"

UISceneSessionRole const UIWindowSceneSessionRoleApplication =
    @"UIWindowSceneSessionRoleApplication";

STRING_CONSTANT(UISceneWillConnectNotification);
STRING_CONSTANT(UISceneWillEnterForegroundNotification);
STRING_CONSTANT(UISceneDidActivateNotification);
STRING_CONSTANT(UISceneWillDeactivateNotification);
STRING_CONSTANT(UISceneDidEnterBackgroundNotification);
STRING_CONSTANT(UISceneDidDisconnectNotification);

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
- (UISceneActivationState)activationState {
  return (UISceneActivationState)
      UIApplication.sharedApplication.applicationState;
}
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

@implementation UIStatusBarManager
- (CGRect)statusBarFrame {
  return UIApplication.sharedApplication.statusBarFrame;
}
@end

@implementation UIWindowScene
- (id<UICoordinateSpace>)coordinateSpace {
  return (id)self.screen;
}
- (UIStatusBarManager *)statusBarManager {
  return [UIStatusBarManager new];
}
- (UIWindow *)keyWindow {
  return currentKeyWindow();
}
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
