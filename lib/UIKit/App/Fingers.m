// Makes the touches of taps, drags and pinches.

#import "App.h"

static const int MovesInAGesture = 10;
static NSString *const Untouchable = @"no view takes touches there";

static UITouch *addTouch(UIEvent *event, UIWindow *window, CGPoint point) {
  UITouch *touch = [UITouch new];
  touch.window = window;
  touch.tapCount = 1;
  touch.timestamp = CACurrentMediaTime();
  touch._windowPoint = touch._previousPoint = point;
  event.allTouches = [event.allTouches ?: NSSet.set setByAddingObject:touch];
  return touch;
}

/// Lands on the frontmost window that takes it. Nil if none does.
static UITouch *land(UIEvent *event, CGPoint onScreen) {
  NSSet *others = event.allTouches;
  for (UIWindow *window in allWindows().reverseObjectEnumerator) {
    if (window.hidden)
      continue;
    UITouch *touch = addTouch(
        event, window, [window.layer convertPoint:onScreen fromLayer:nil]);
    touch.view = [window hitTest:touch._windowPoint withEvent:event];
    if (touch.view)
      return touch;
    event.allTouches = others;
  }
  return nil;
}

static void send(UIEvent *event, UITouchPhase phase) {
  for (UITouch *touch in event.allTouches)
    touch.phase = phase;
  [UIApplication.sharedApplication sendEvent:event];
}

/// The clock goes by the script, so that a busy machine changes no velocity.
static void moveTouch(UITouch *touch, CGPoint onScreen,
                      NSTimeInterval seconds) {
  touch._previousPoint = touch._windowPoint;
  touch._windowPoint = [touch.window.layer convertPoint:onScreen fromLayer:nil];
  touch.timestamp +=
      seconds ?: 1.0 / UIScreen.mainScreen.maximumFramesPerSecond;
}

void tapView(UIView *view, CGPoint point) {
  UIEvent *event = [UIEvent new];
  addTouch(event, view.window, [view convertPoint:point toView:nil]).view =
      view;
  send(event, UITouchPhaseBegan);
  send(event, UITouchPhaseEnded);
}

NSString *tapPoint(CGPoint point, NSUInteger taps) {
  for (NSUInteger count = 1; count <= taps; count++) {
    UIEvent *event = [UIEvent new];
    land(event, point).tapCount = count;
    if (!event.allTouches)
      return Untouchable;
    send(event, UITouchPhaseBegan);
    send(event, UITouchPhaseEnded);
  }
  return nil;
}

/// Makes the moves that are left, evenly, and lifts the finger.
static void dragOn(UIEvent *event, CGPoint from, CGPoint to,
                   NSTimeInterval pause, int moves) {
  if (!moves) {
    send(event, UITouchPhaseEnded);
    return;
  }
  continueAfter(pause, ^{
    CGPoint next = {from.x + (to.x - from.x) / moves,
                    from.y + (to.y - from.y) / moves};
    moveTouch(event.allTouches.anyObject, next, pause);
    if (!CGPointEqualToPoint(from, to))
      send(event, UITouchPhaseMoved);
    dragOn(event, next, to, pause, moves - 1);
  });
}

NSString *dragFinger(CGPoint from, CGPoint to, NSTimeInterval seconds) {
  UIEvent *event = [UIEvent new];
  if (!land(event, from))
    return Untouchable;
  send(event, UITouchPhaseBegan);
  int moves = CGPointEqualToPoint(from, to) ? 1 : MovesInAGesture;
  dragOn(event, from, to, seconds / moves, moves);
  return nil;
}

NSString *twistFingers(CGPoint middle, CGFloat scale, CGFloat angle) {
  static const CGFloat Radius = 10;
  UIEvent *event = [UIEvent new];
  UITouch *left = land(event, CGPointMake(middle.x - Radius, middle.y));
  UITouch *right = land(event, CGPointMake(middle.x + Radius, middle.y));
  if (!left || !right)
    return Untouchable;
  send(event, UITouchPhaseBegan);
  for (int i = 1; i <= MovesInAGesture; i++) {
    CGFloat part = (CGFloat)i / MovesInAGesture,
            radius = Radius * (1 + (scale - 1) * part);
    CGFloat x = radius * cos(angle * part), y = radius * sin(angle * part);
    moveTouch(left, CGPointMake(middle.x - x, middle.y - y), 0);
    moveTouch(right, CGPointMake(middle.x + x, middle.y + y), 0);
    send(event, UITouchPhaseMoved);
  }
  send(event, UITouchPhaseEnded);
  return nil;
}

NSString *shakeDevice(void) {
  UIEvent *event = [UIEvent new];
  event.type = UIEventTypeMotion;
  event.subtype = UIEventSubtypeMotionShake;
  [UIApplication.sharedApplication sendEvent:event];
  return nil;
}
