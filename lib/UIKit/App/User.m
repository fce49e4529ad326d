// What a user would do with a finger, and would see.

#import "App.h"
#import "List/List.h"

static UIViewController *frontController(void) {
  UIViewController *front = keyWindow().rootViewController;
  while (front.presentedViewController)
    front = front.presentedViewController;
  return front;
}

static UIView *findIn(UIView *view, BOOL (^matches)(UIView *)) {
  if (!view || view.hidden)
    return nil;
  if (matches(view))
    return view;
  for (UIView *child in view.subviews.reverseObjectEnumerator) {
    UIView *found = findIn(child, matches);
    if (found)
      return found;
  }
  return nil;
}

/// The frontmost view that matches, and is not behind a presented controller.
static id findView(BOOL (^matches)(UIView *)) {
  UIViewController *front = frontController();
  return findIn(front.presentingViewController ? front.view : keyWindow(),
                matches);
}

static id findController(Class cls) {
  return ((UIView *)findView(^(UIView *view) {
           return [view._owner isKindOfClass:cls];
         }))
      ._owner;
}

/// Touches a point of the window. Without a view, hit testing picks one.
static BOOL tap(CGPoint point, UIView *view, NSUInteger count) {
  UITouch *touch = [UITouch new];
  UIEvent *event = [UIEvent new];
  event.allTouches = [NSSet setWithObject:touch];
  touch.window = keyWindow();
  touch._windowPoint = point;
  touch.tapCount = count;
  touch.view = view ?: [touch.window hitTest:point withEvent:event];
  if (!touch.view)
    return NO;
  for (NSNumber *phase in @[ @(UITouchPhaseBegan), @(UITouchPhaseEnded) ]) {
    touch.phase = phase.integerValue;
    touch.timestamp = CACurrentMediaTime();
    [UIApplication.sharedApplication sendEvent:event];
  }
  return YES;
}

NSString *tapPoint(CGPoint point, NSUInteger taps) {
  for (NSUInteger count = 1; count <= taps; count++)
    if (!tap(point, nil, count))
      return @"no view takes touches there";
  return nil;
}

static BOOL tapBarItem(NSString *title) {
  UINavigationController *navigation =
      findController(UINavigationController.class);
  UINavigationItem *bar = navigation.navigationBarHidden
                              ? nil
                              : navigation.topViewController.navigationItem;
  for (UIBarButtonItem *item in [bar.leftBarButtonItems ?: @[]
           arrayByAddingObjectsFromArray:bar.rightBarButtonItems ?: @[]])
    if (item.enabled && [item._visibleText isEqual:title]) {
      [UIApplication.sharedApplication sendAction:item.action
                                               to:item.target
                                             from:item
                                         forEvent:nil];
      return YES;
    }
  UITabBarController *tabs = findController(UITabBarController.class);
  for (UIViewController *each in tabs.viewControllers)
    if (each.tabBarItem.enabled && [each.tabBarItem.title isEqual:title]) {
      [tabs _tapTabOf:each];
      return YES;
    }
  return NO;
}

NSString *tapTitle(NSString *title) {
  BOOL (^hasTitle)(UIView *) = ^BOOL(UIView *view) {
    return [view._visibleText isEqual:title] ||
           [view.accessibilityLabel isEqual:title] ||
           [view.accessibilityIdentifier isEqual:title];
  };
  UIView *view = findView(^BOOL(UIView *each) {
    return [each isKindOfClass:UIControl.class] && hasTitle(each);
  });
  if (!view && tapBarItem(title))
    return nil;
  view = view ?: findView(hasTitle);
  if (!view)
    return @"nothing on the screen has that title";
  if ([view isKindOfClass:UIControl.class] && !((UIControl *)view).enabled)
    return @"that control is disabled";
  CGPoint point = [view.superview convertPoint:view.center toView:nil];
  // The touch falls through what takes none, as a label's goes to its cell.
  UIView *receiver = view;
  for (UIView *each = view; each; each = each.superview)
    if (!each.userInteractionEnabled)
      receiver = each.superview;
  return tap(point, receiver, 1) ? nil : @"that view takes no touches";
}

NSString *selectCell(NSIndexPath *path) {
  UIScrollView<_UIList> *list = findView(^(UIView *view) {
    return [view conformsToProtocol:@protocol(_UIList)];
  });
  if (!list)
    return @"there is no table or collection view on the screen";
  if (![list._cells hasPlaceAt:path])
    return @"there is no such row";
  [list scrollRectToVisible:[list._cells frameAt:path] animated:NO];
  [list layoutIfNeeded];
  [list _tapCellAt:path];
  return nil;
}

NSString *scrollBy(CGFloat distance, NSTimeInterval seconds) {
  UIScrollView *view = findView(^BOOL(UIView *each) {
    return [each isKindOfClass:UIScrollView.class] &&
           ((UIScrollView *)each).scrollEnabled;
  });
  [view _dragBy:CGPointMake(0, distance) duration:seconds];
  return view ? nil : @"there is no scroll view on the screen";
}

static UITextField *editedField(void) {
  return [firstResponder() isKindOfClass:UITextField.class]
             ? (id)firstResponder()
             : nil;
}

NSString *typeText(NSString *text) {
  if (!editedField())
    return @"no text field is being edited; tap one first";
  [text
      enumerateSubstringsInRange:NSMakeRange(0, text.length)
                         options:NSStringEnumerationByComposedCharacterSequences
                      usingBlock:^(NSString *character, __unused NSRange range,
                                   __unused NSRange enclosing,
                                   __unused BOOL *stop) {
                        [editedField() insertText:character];
                      }];
  return nil;
}

NSString *pressReturn(void) {
  if (!editedField())
    return @"no text field is being edited";
  [editedField() _pressReturn];
  return nil;
}

NSString *goBack(void) {
  UINavigationController *navigation =
      findController(UINavigationController.class);
  if (navigation.viewControllers.count > 1)
    [navigation popViewControllerAnimated:YES];
  else if (frontController().presentingViewController)
    [frontController() dismissViewControllerAnimated:YES completion:nil];
  else
    return @"there is nothing to go back to";
  return nil;
}

static void printView(UIView *view, int depth) {
  CGRect frame = view.frame;
  NSMutableString *line = [NSMutableString
      stringWithFormat:@"%@ (%g %g; %g %g)", view.class, frame.origin.x,
                       frame.origin.y, frame.size.width, frame.size.height];
  if (view._visibleText)
    [line appendFormat:@" \"%@\"", view._visibleText];
  if (view.hidden)
    [line appendString:@" hidden"];
  if (view._owner)
    [line appendFormat:@" of %@", view._owner.class];
  printf("%*s%s\n", depth * 2, "", line.UTF8String);
  for (UIView *child in view.subviews)
    printView(child, depth + 1);
}

void printViewTree(void) {
  for (UIWindow *window in allWindows())
    printView(window, 0);
  fflush(stdout);
}

BOOL awaitsTaps(void) {
  SEL began = @selector(touchesBegan:withEvent:);
  IMP inherited = [UIResponder instanceMethodForSelector:began];
  return findView(^BOOL(UIView *view) {
           return view.gestureRecognizers.count ||
                  [view methodForSelector:began] != inherited ||
                  (view._owner &&
                   [view._owner methodForSelector:began] != inherited);
         }) != nil;
}
