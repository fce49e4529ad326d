// What a user would see, and would do with it.

#import "App.h"
#import "List/List.h"

static UIViewController *frontController(void) {
  UIViewController *front = currentKeyWindow().rootViewController;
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

/// The frontmost view that matches, and is not behind something modal.
static id findView(BOOL (^matches)(UIView *)) {
  for (UIWindow *window in allWindows().reverseObjectEnumerator) {
    if (window.hidden)
      continue;
    for (UIView *child in window.subviews.reverseObjectEnumerator) {
      UIView *found = findIn(child, matches);
      if (found || child._isModal)
        return found;
    }
    if (matches(window))
      return window;
  }
  return nil;
}

static id findViewOfClass(Class cls) {
  return findView(^(UIView *view) {
    return [view isKindOfClass:cls];
  });
}

static BOOL isCalled(id viewOrItem, NSString *title) {
  return [[viewOrItem _visibleText] isEqual:title] ||
         [[viewOrItem accessibilityLabel] isEqual:title] ||
         [[viewOrItem accessibilityIdentifier] isEqual:title];
}

static BOOL tapBarItem(NSString *title) {
  __block UIBarItem *found;
  id<_UIBar> bar = findView(^BOOL(UIView *view) {
    if ([view conformsToProtocol:@protocol(_UIBar)])
      for (UIBarItem *item in [(id<_UIBar>)view _shownItems])
        if (!found && item.enabled && isCalled(item, title))
          found = item;
    return found != nil;
  });
  [bar _tapItem:found];
  return bar != nil;
}

NSString *tapTitle(NSString *title) {
  UIView *view = findView(^BOOL(UIView *each) {
    return [each isKindOfClass:UIControl.class] && isCalled(each, title);
  });
  if (!view && tapBarItem(title))
    return nil;
  view = view ?: findView(^(UIView *each) {
    return isCalled(each, title);
  });
  if (!view)
    return @"nothing on the screen has that title";
  // The touch falls through what takes none, as a label's goes to its cell.
  UIView *receiver = view;
  for (UIView *each = view; each; each = each.superview)
    if (!each.userInteractionEnabled)
      receiver = each.superview;
  if (!receiver)
    return @"that view takes no touches";
  if ([receiver isKindOfClass:UIControl.class] &&
      !((UIControl *)receiver).enabled)
    return @"that control is disabled";
  tapView(receiver, [view convertPoint:CGPointMake(CGRectGetMidX(view.bounds),
                                                   CGRectGetMidY(view.bounds))
                                toView:receiver]);
  return nil;
}

NSString *selectCell(NSIndexPath *path) {
  id<_UIChooser> list = findView(^(UIView *view) {
    return [view conformsToProtocol:@protocol(_UIChooser)];
  });
  if (!list)
    return @"there is no table, collection or picker on the screen";
  return [list _chooseRowAt:path] ? nil : @"there is no such row";
}

NSString *deleteCell(NSIndexPath *path) {
  UITableView *table = findViewOfClass(UITableView.class);
  if (!table)
    return @"there is no table on the screen";
  return [table _commitEditingAt:path]
             ? nil
             : @"there is no such row that can be edited";
}

NSString *slideTo(float value) {
  UISlider *slider = findViewOfClass(UISlider.class);
  if (!slider.enabled)
    return @"there is no enabled slider on the screen";
  [slider _slideTo:value];
  return nil;
}

NSString *scrollBy(CGFloat distance, NSTimeInterval seconds) {
  UIScrollView *view = findView(^BOOL(UIView *each) {
    return [each isKindOfClass:UIScrollView.class] &&
           ((UIScrollView *)each).scrollEnabled;
  });
  if (!view)
    return @"there is no scroll view on the screen";
  [view _beginDragging];
  continueAfter(0, ^{
    [view _dragTo:CGPointMake(0, distance)];
    continueAfter(seconds, ^{
      [view _endDragging];
    });
  });
  return nil;
}

static NSString *const NoEditor = @"no text is being edited; tap a field first";

static id<_UIEditor> editor(void) {
  return [firstResponder() conformsToProtocol:@protocol(UIKeyInput)]
             ? (id)firstResponder()
             : nil;
}

NSString *typeText(NSString *text) {
  if (!editor())
    return NoEditor;
  [text
      enumerateSubstringsInRange:NSMakeRange(0, text.length)
                         options:NSStringEnumerationByComposedCharacterSequences
                      usingBlock:^(NSString *character, __unused NSRange range,
                                   __unused NSRange enclosing,
                                   __unused BOOL *stop) {
                        [editor() insertText:character];
                      }];
  return nil;
}

NSString *pressReturn(void) {
  if (!ANSWERS(editor(), _pressReturn))
    return typeText(@"\n");
  [editor() _pressReturn];
  return nil;
}

NSString *pressBackspace(void) {
  if (!editor())
    return NoEditor;
  [editor() deleteBackward];
  return nil;
}

NSString *goBack(void) {
  UIView *container = findView(^(UIView *view) {
    return [view._owner isKindOfClass:UINavigationController.class];
  });
  UINavigationController *navigation = (id)container._owner;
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
           return (view.gestureRecognizers.count &&
                   ![view._owner isKindOfClass:UINavigationController.class]) ||
                  [view methodForSelector:began] != inherited ||
                  (view._owner &&
                   [view._owner methodForSelector:began] != inherited);
         }) != nil;
}
