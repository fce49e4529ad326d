#import "App.h"

NSNotificationName const UIApplicationDidFinishLaunchingNotification =
    @"UIApplicationDidFinishLaunchingNotification";
NSNotificationName const UIApplicationWillEnterForegroundNotification =
    @"UIApplicationWillEnterForegroundNotification";
NSNotificationName const UIApplicationDidBecomeActiveNotification =
    @"UIApplicationDidBecomeActiveNotification";
NSNotificationName const UIApplicationWillResignActiveNotification =
    @"UIApplicationWillResignActiveNotification";
NSNotificationName const UIApplicationDidEnterBackgroundNotification =
    @"UIApplicationDidEnterBackgroundNotification";
NSNotificationName const UIApplicationDidReceiveMemoryWarningNotification =
    @"UIApplicationDidReceiveMemoryWarningNotification";
NSNotificationName const UIApplicationWillTerminateNotification =
    @"UIApplicationWillTerminateNotification";

static UIApplication *shared;

@implementation UIApplication {
  UIWindowScene *_scene;
}

+ (UIApplication *)sharedApplication {
  return shared;
}
- (UIWindow *)keyWindow {
  return keyWindow();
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
- (void)sendEvent:(UIEvent *)event {
  [event.allTouches.anyObject.window sendEvent:event];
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
  SEL method =
      NSSelectorFromString([NSString stringWithFormat:@"%@%@:", prefix, event]);
  if ([delegate respondsToSelector:method])
    callAction(delegate, method, argument, nil);
}

- (void)_post:(NSString *)event {
  [NSNotificationCenter.defaultCenter
      postNotificationName:[NSString
                               stringWithFormat:@"UIApplication%@Notification",
                                                event]
                    object:self];
}

- (void)_announce:(NSString *)event {
  tell(_delegate, @"application", event, self);
  [self _post:event];
}

/// A scene's delegate hears of these in place of the app's.
- (void)_announceActivation:(NSString *)event {
  if (_scene)
    tell(_scene.delegate, @"scene", event, _scene);
  else
    tell(_delegate, @"application", event, self);
  [self _post:event];
}

- (void)_enterForeground {
  if (_applicationState == UIApplicationStateActive)
    return;
  if (_applicationState == UIApplicationStateBackground || _scene)
    [self _announceActivation:@"WillEnterForeground"];
  _applicationState = UIApplicationStateActive;
  [self _announceActivation:@"DidBecomeActive"];
}

- (void)_enterBackground {
  if (_applicationState == UIApplicationStateBackground)
    return;
  [self _announceActivation:@"WillResignActive"];
  _applicationState = UIApplicationStateBackground;
  [self _announceActivation:@"DidEnterBackground"];
}

static void warnOfMemory(UIViewController *controller) {
  [controller didReceiveMemoryWarning];
  for (UIViewController *child in controller.childViewControllers)
    warnOfMemory(child);
}

- (void)_warnOfMemory {
  [self _announce:@"DidReceiveMemoryWarning"];
  for (UIViewController *each = keyWindow().rootViewController; each;
       each = each.presentedViewController)
    warnOfMemory(each);
}

- (void)_terminate {
  [self _enterBackground];
  if (_scene) {
    tell(_scene.delegate, @"scene", @"DidDisconnect", _scene);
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
  if (!keyWindow())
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
  if (!keyWindow())
    [window makeKeyAndVisible];
  [self _post:@"DidFinishLaunching"];
  if (hasScenes)
    [self _connectScene];
  if (isBare && !keyWindow())[[self
      _makeWindowFor:_scene ? (id)_scene.delegate : _delegate
                root:[NSClassFromString(@"ViewController")
                         new]] makeKeyAndVisible]
    ;
  layOutWindows();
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
      CFRunLoopRun();
    }
}
