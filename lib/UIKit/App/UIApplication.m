#import "App.h"
#import "Control/Control.h"

STRING_CONSTANT(UIApplicationDidFinishLaunchingNotification);
STRING_CONSTANT(UIApplicationWillEnterForegroundNotification);
STRING_CONSTANT(UIApplicationDidBecomeActiveNotification);
STRING_CONSTANT(UIApplicationWillResignActiveNotification);
STRING_CONSTANT(UIApplicationDidEnterBackgroundNotification);
STRING_CONSTANT(UIApplicationDidReceiveMemoryWarningNotification);
STRING_CONSTANT(UIApplicationWillTerminateNotification);
STRING_CONSTANT(UIApplicationLaunchOptionsURLKey);
STRING_CONSTANT(UIApplicationLaunchOptionsRemoteNotificationKey);
const UIBackgroundTaskIdentifier UIBackgroundTaskInvalid = 0;

static UIApplication *shared;

@implementation UIApplication {
  UIWindowScene *_scene;
  /// By the task's identifier, less one. NSNull for one that has ended.
  NSMutableArray *_expirationHandlers;
}

+ (UIApplication *)sharedApplication {
  return shared;
}
- (UIWindow *)keyWindow {
  return currentKeyWindow();
}
- (NSArray *)windows {
  return allWindows();
}
- (NSSet *)connectedScenes {
  return _scene ? [NSSet setWithObject:_scene] : [NSSet set];
}
- (CGRect)statusBarFrame {
  return CGRectMake(0, 0, UIScreen.mainScreen.bounds.size.width,
                    StatusBarHeight);
}
- (UIResponder *)nextResponder {
  return [_delegate isKindOfClass:UIResponder.class] ? (id)_delegate : nil;
}
- (UIInterfaceOrientation)statusBarOrientation {
  return UIInterfaceOrientationPortrait;
}

- (BOOL)canOpenURL:(NSURL *)url {
  return NO;
}
- (BOOL)openURL:(NSURL *)url {
  warnOnce(@"there is no app to open %@", url);
  return NO;
}
- (void)openURL:(NSURL *)url
              options:(NSDictionary *)options
    completionHandler:(void (^)(BOOL))completion {
  BOOL opened = [self openURL:url];
  if (completion)
    performLater(^{
      completion(opened);
    });
}

- (UIBackgroundTaskIdentifier)beginBackgroundTaskWithExpirationHandler:
    (void (^)(void))handler {
  return [self beginBackgroundTaskWithName:nil expirationHandler:handler];
}
- (UIBackgroundTaskIdentifier)beginBackgroundTaskWithName:(NSString *)name
                                        expirationHandler:
                                            (void (^)(void))handler {
  @synchronized(self) {
    _expirationHandlers = _expirationHandlers ?: [NSMutableArray new];
    [_expirationHandlers addObject:(id)handler ?: NSNull.null];
    return _expirationHandlers.count;
  }
}
- (void)endBackgroundTask:(UIBackgroundTaskIdentifier)identifier {
  @synchronized(self) {
    if (identifier - 1 < _expirationHandlers.count)
      _expirationHandlers[identifier - 1] = NSNull.null;
  }
}

- (void)_expireBackgroundTasks {
  NSArray *handlers;
  @synchronized(self) {
    handlers = [_expirationHandlers copy];
  }
  for (id handler in handlers)
    if (handler != NSNull.null)
      ((void (^)(void))handler)();
}

- (void)sendEvent:(UIEvent *)event {
  [event.allTouches.anyObject.window ?: currentKeyWindow() sendEvent:event];
}

- (BOOL)sendAction:(SEL)action
                to:(id)target
              from:(id)sender
          forEvent:(UIEvent *)event {
  if (!action)
    return NO;
  target =
      target ?: [firstResponder() targetForAction:action withSender:sender];
  target = target
               ?: [[sender isKindOfClass:UIResponder.class] ? sender : self
                      targetForAction:action
                           withSender:sender];
  callAction(target, action, sender, event);
  return target != nil;
}

#pragma mark The life cycle

static void tell(id delegate, NSString *prefix, NSString *event, id argument) {
  tellDelegate(
      delegate,
      NSSelectorFromString([NSString stringWithFormat:@"%@%@:", prefix, event]),
      argument);
}

- (void)_post:(NSString *)event {
  postToObservers(
      [NSString stringWithFormat:@"UIApplication%@Notification", event], self);
}

- (void)_announce:(NSString *)event {
  tell(_delegate, @"application", event, self);
  [self _post:event];
}

/// A scene's delegate hears of these in place of the app's.
- (void)_announceActivation:(NSString *)event
                         as:(NSNotificationName)sceneNotification {
  if (_scene) {
    tell(_scene.delegate, @"scene", event, _scene);
    postToObservers(sceneNotification, _scene);
  } else {
    tell(_delegate, @"application", event, self);
  }
  [self _post:event];
}

- (void)_enterForeground {
  if (_applicationState == UIApplicationStateActive)
    return;
  if (_applicationState == UIApplicationStateBackground || _scene)
    [self _announceActivation:@"WillEnterForeground"
                           as:UISceneWillEnterForegroundNotification];
  _applicationState = UIApplicationStateActive;
  [self _announceActivation:@"DidBecomeActive"
                         as:UISceneDidActivateNotification];
}

- (void)_enterBackground {
  if (_applicationState == UIApplicationStateBackground)
    return;
  [self _announceActivation:@"WillResignActive"
                         as:UISceneWillDeactivateNotification];
  _applicationState = UIApplicationStateBackground;
  [self _announceActivation:@"DidEnterBackground"
                         as:UISceneDidEnterBackgroundNotification];
}

static void warnOfMemory(UIViewController *controller) {
  [controller didReceiveMemoryWarning];
  for (UIViewController *child in controller.childViewControllers)
    warnOfMemory(child);
}

- (void)_warnOfMemory {
  [self _announce:@"DidReceiveMemoryWarning"];
  for (UIViewController *each = currentKeyWindow().rootViewController; each;
       each = each.presentedViewController)
    warnOfMemory(each);
}

- (void)_terminate {
  [self _enterBackground];
  [self _expireBackgroundTasks];
  if (_scene) {
    tell(_scene.delegate, @"scene", @"DidDisconnect", _scene);
    postToObservers(UISceneDidDisconnectNotification, _scene);
    if (ANSWERS(_delegate, application:didDiscardSceneSessions:))
      [_delegate application:self
          didDiscardSceneSessions:[NSSet setWithObject:_scene.session]];
  }
  [self _announce:@"WillTerminate"];
  exit(0);
}

/// Gives a delegate a window that holds the controller, but is not yet shown.
- (UIWindow *)_makeWindowFor:(id)delegate root:(UIViewController *)root {
  if (!root)
    return nil;
  UIWindow *window = ANSWERS(delegate, window) ? [delegate window] : nil;
  window = window ?: [[UIWindow alloc] initWithWindowScene:_scene];
  window.rootViewController = root;
  if (ANSWERS(delegate, setWindow:))
    [delegate setWindow:window];
  return window;
}

- (void)_connectScene {
  UISceneConnectionOptions *options = [UISceneConnectionOptions new];
  _scene = makeScene(self, options);
  id<UISceneDelegate> delegate = _scene.delegate;
  UIWindow *window = [self
      _makeWindowFor:delegate
                root:[_scene.session.configuration
                             .storyboard instantiateInitialViewController]];
  if (ANSWERS(delegate, scene:willConnectToSession:options:))
    [delegate scene:_scene willConnectToSession:_scene.session options:options];
  postToObservers(UISceneWillConnectNotification, _scene);
  if (!currentKeyWindow())
    [window makeKeyAndVisible];
}

- (void)_launch {
  _applicationState = UIApplicationStateInactive;
  NSDictionary *info = NSBundle.mainBundle.infoDictionary;
  // Sources that are run without their project are taken for Xcode's template.
  BOOL isBare = ![NSBundle.mainBundle pathForResource:@"Info" ofType:@"plist"];
  BOOL hasScenes = isBare ? NSClassFromString(@"SceneDelegate") != Nil
                          : info[@"UIApplicationSceneManifest"] != nil;
  NSString *storyboard = hasScenes ? nil : info[@"UIMainStoryboardFile"];
  UIWindow *window =
      storyboard
          ? [self _makeWindowFor:_delegate
                            root:[[UIStoryboard storyboardWithName:storyboard
                                                            bundle:nil]
                                     instantiateInitialViewController]]
          : nil;

  if (ANSWERS(_delegate, application:willFinishLaunchingWithOptions:))
    [_delegate application:self willFinishLaunchingWithOptions:nil];
  if (ANSWERS(_delegate, application:didFinishLaunchingWithOptions:))
    [_delegate application:self didFinishLaunchingWithOptions:nil];
  else
    tell(_delegate, @"application", @"DidFinishLaunching", self);
  if (!currentKeyWindow())
    [window makeKeyAndVisible];
  [self _post:@"DidFinishLaunching"];
  if (hasScenes)
    [self _connectScene];
  if (isBare && !currentKeyWindow()) {
    UIViewController *root = [NSClassFromString(@"ViewController") new];
    window = [self _makeWindowFor:_scene ? (id)_scene.delegate : _delegate
                             root:root];
    [window makeKeyAndVisible];
  }
  commitLayers();
  [self _enterForeground];
}
@end

static id instanceOfClassNamed(NSString *name) {
  Class cls = NSClassFromString(name);
  if (!cls)
    raiseException(NSInternalInconsistencyException,
                   @"Unable to instantiate the application or its delegate. No "
                   @"class named %@ is loaded.",
                   name);
  return [cls new];
}

int UIApplicationMain(__unused int argc, __unused char *argv[],
                      NSString *principalClassName,
                      NSString *delegateClassName) {
  static id delegate;
  NSRunLoop *loop = NSRunLoop.mainRunLoop;
  @autoreleasepool {
    CFRunLoopAddCommonMode([loop getCFRunLoop],
                           (__bridge CFStringRef)UITrackingRunLoopMode);
    // A mode with no source would end at once.
    [loop addPort:[NSPort port] forMode:NSRunLoopCommonModes];
    shared = instanceOfClassNamed(principalClassName ?: NSBundle.mainBundle.infoDictionary[@"NSPrincipalClass"] ?: @"UIApplication");
    shared.delegate = delegate =
        delegateClassName ? instanceOfClassNamed(delegateClassName) : nil;
    performLater(^{
      [shared _launch];
      startScript();
    });
  }
  for (;;)
    @autoreleasepool {
      CFRunLoopRunInMode(isScrolling()
                             ? (__bridge CFStringRef)UITrackingRunLoopMode
                             : kCFRunLoopDefaultMode,
                         DBL_MAX, false);
    }
}
