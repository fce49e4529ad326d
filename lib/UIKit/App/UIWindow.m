#import "App.h"
#import "Gesture/Gesture.h"

const UIWindowLevel UIWindowLevelNormal = 0, UIWindowLevelStatusBar = 1000,
                    UIWindowLevelAlert = 2000;
STRING_CONSTANT(UIWindowDidBecomeKeyNotification);
STRING_CONSTANT(UIWindowDidResignKeyNotification);

static NSPointerArray *windows;
static UIWindow *key;

UIWindow *currentKeyWindow(void) { return key; }

NSArray<UIWindow *> *allWindows(void) {
  return [windows.allObjects ?: @[]
      sortedArrayWithOptions:NSSortStable
             usingComparator:^(UIWindow *a, UIWindow *b) {
               return [@(a.windowLevel) compare:@(b.windowLevel)];
             }];
}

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
  registerRootLayer(self.layer);
  windows = windows ?: [NSPointerArray weakObjectsPointerArray];
  [windows addPointer:(__bridge void *)self];
}

- (UIWindow *)window {
  return self;
}
- (UIScreen *)screen {
  return UIScreen.mainScreen;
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
- (void)becomeKeyWindow {
  postToObservers(UIWindowDidBecomeKeyNotification, self);
}
- (void)resignKeyWindow {
  postToObservers(UIWindowDidResignKeyNotification, self);
}

- (void)makeKeyWindow {
  UIWindow *old = key;
  if (old == self)
    return;
  key = self;
  [old resignKeyWindow];
  [self becomeKeyWindow];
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
  for (UIWindow *other in allWindows().reverseObjectEnumerator)
    if (hidden && key == self && !other.hidden)
      [other makeKeyWindow];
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

- (void)sendEvent:(UIEvent *)event {
  if (event.type == UIEventTypeTouches) {
    deliverTouches(event);
    return;
  }
  UIResponder *receiver = firstResponder() ?: _rootViewController ?: (UIResponder *)self;
  [receiver motionBegan:event.subtype withEvent:event];
  [receiver motionEnded:event.subtype withEvent:event];
}
@end
