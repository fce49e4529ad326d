// Decides which recognisers win a sequence of touches, and what its views get.

#import "Gesture.h"

/// One phase of a view's touches, on its way to the view.
@interface _UIDelivery : NSObject
@property(nonatomic) UIView *view;
@property(nonatomic) UITouchPhase phase;
@property(nonatomic) NSSet<UITouch *> *touches;
@property(nonatomic) UIEvent *event;
@end
@implementation _UIDelivery
@end

/// Those that follow the touches: a view's before its superview's, and the last
/// added first.
static NSMutableOrderedSet<UIGestureRecognizer *> *rivals;
/// What recognisers hold back from the views.
static NSMutableArray<_UIDelivery *> *held;
/// The beginnings that views have had, of touches that they think go on.
static NSMutableArray<_UIDelivery *> *begun;
static NSHashTable<UITouch *> *cancelled;
static BOOL fingersAreDown, isBusy;

void sendTouches(id receiver, UITouchPhase phase, NSSet<UITouch *> *touches,
                 UIEvent *event) {
  SEL method = phase == UITouchPhaseBegan   ? @selector(touchesBegan:withEvent:)
               : phase == UITouchPhaseMoved ? @selector(touchesMoved:withEvent:)
               : phase == UITouchPhaseEnded
                   ? @selector(touchesEnded:withEvent:)
                   : @selector(touchesCancelled:withEvent:);
  if (touches.count)
    callAction(receiver, method, touches, event);
}

static BOOL isUndecided(UIGestureRecognizer *recognizer) {
  return recognizer.state == UIGestureRecognizerStatePossible;
}

BOOL gesturesArePending(void) {
  for (UIGestureRecognizer *each in rivals)
    if ([each isKindOfClass:UITapGestureRecognizer.class] &&
        isUndecided(each) && !each._wantedState)
      return YES;
  return NO;
}

#pragma mark The views

static void tellView(_UIDelivery *delivery) {
  NSSet<UITouch *> *touches = delivery.touches;
  if (delivery.phase == UITouchPhaseBegan)
    [begun addObject:delivery];
  for (_UIDelivery *each in delivery.phase >= UITouchPhaseEnded ? [begun copy]
                                                                : nil)
    if ([each.touches intersectsSet:touches])
      [begun removeObjectIdenticalTo:each];
  // A touch that was held back has gone on since.
  UITouchPhase present = touches.anyObject.phase;
  for (UITouch *touch in touches)
    touch.phase = delivery.phase;
  sendTouches(delivery.view, delivery.phase, touches, delivery.event);
  for (UITouch *touch in touches)
    touch.phase = present;
}

static BOOL isDelayed(_UIDelivery *delivery) {
  for (UIGestureRecognizer *each in delivery.touches.anyObject
           .gestureRecognizers)
    if ([rivals containsObject:each] && isUndecided(each) &&
        (delivery.phase == UITouchPhaseEnded ? each.delaysTouchesEnded
                                             : each.delaysTouchesBegan))
      return YES;
  return NO;
}

static void releaseHeldTouches(void) {
  NSMutableSet<UITouch *> *waiting = [NSMutableSet new];
  for (_UIDelivery *each in [held copy]) {
    if ([each.touches intersectsSet:waiting] || isDelayed(each)) {
      [waiting unionSet:each.touches];
      continue;
    }
    [held removeObjectIdenticalTo:each];
    if (![cancelled containsObject:each.touches.anyObject])
      tellView(each);
  }
}

static void cancelTouchesOf(UIGestureRecognizer *winner) {
  for (_UIDelivery *each in held)
    for (UITouch *touch in each.touches)
      if ([touch.gestureRecognizers containsObject:winner])
        [cancelled addObject:touch];
  for (_UIDelivery *each in [begun copy])
    if ([each.touches.anyObject.gestureRecognizers containsObject:winner]) {
      for (UITouch *touch in each.touches)
        [cancelled addObject:touch];
      each.phase = UITouchPhaseCancelled;
      tellView(each);
    }
}

#pragma mark The recognisers

/// Lets one that has seen its gesture begin, or fail. NO if it has to wait.
static BOOL decide(UIGestureRecognizer *candidate) {
  BOOL isBeaten = NO;
  for (UIGestureRecognizer *other in rivals) {
    if (other == candidate || other.state == UIGestureRecognizerStateFailed ||
        ![candidate _waitsFor:other])
      continue;
    if (isUndecided(other))
      return NO;
    isBeaten = YES;
  }
  UIView *touched = candidate._touches.firstObject.view;
  if (isBeaten || !ALLOWS(touched, gestureRecognizerShouldBegin:, candidate) ||
      (candidate.view != touched &&
       !ALLOWS(candidate.view, gestureRecognizerShouldBegin:, candidate)) ||
      (candidate.delegate != (id)touched &&
       candidate.delegate != (id)candidate.view &&
       !ALLOWS(candidate.delegate, gestureRecognizerShouldBegin:, candidate))) {
    [candidate _enterState:UIGestureRecognizerStateFailed];
    return YES;
  }
  for (UIGestureRecognizer *other in rivals)
    if (other != candidate && isUndecided(other) && [candidate _excludes:other])
      [other _enterState:UIGestureRecognizerStateFailed];
  [candidate _enterState:candidate._wantedState == UIGestureRecognizerStateEnded
                             ? UIGestureRecognizerStateEnded
                             : UIGestureRecognizerStateBegan];
  if (candidate.cancelsTouchesInView)
    cancelTouchesOf(candidate);
  return YES;
}

/// Whether the recogniser has taken a new state.
static BOOL advance(UIGestureRecognizer *each) {
  UIGestureRecognizerState wanted = each._wantedState;
  if (wanted == UIGestureRecognizerStatePossible)
    return NO;
  if (!isUndecided(each))
    [each _enterState:wanted == UIGestureRecognizerStateFailed
                          ? UIGestureRecognizerStateCancelled
                          : MAX(wanted, UIGestureRecognizerStateChanged)];
  else if (wanted >= UIGestureRecognizerStateCancelled)
    [each _enterState:UIGestureRecognizerStateFailed];
  else
    return decide(each);
  return YES;
}

static void whileBusy(void (^work)(void)) {
  BOOL wasBusy = isBusy;
  isBusy = YES;
  @try {
    work();
  } @finally {
    isBusy = wasBusy;
  }
}

void resolveGestures(void) {
  if (isBusy)
    return;
  whileBusy(^{
    for (BOOL changed = YES; changed;) {
      changed = NO;
      for (UIGestureRecognizer *each in [rivals copy])
        changed |= advance(each);
    }
    releaseHeldTouches();
    if (fingersAreDown)
      return;
    for (UIGestureRecognizer *each in [rivals copy])
      if (each.state >= UIGestureRecognizerStateEnded) {
        [rivals removeObject:each];
        [each _startOver];
      }
  });
}

static void findRecognizers(UITouch *touch) {
  NSMutableArray *found = [NSMutableArray new];
  for (UIView *view = touch.view; view; view = view.superview)
    for (UIGestureRecognizer *each in view.gestureRecognizers
             .reverseObjectEnumerator) {
      id<UIGestureRecognizerDelegate> delegate = each.delegate;
      if (!each.enabled ||
          (ANSWERS(delegate, gestureRecognizer:shouldReceiveTouch:) &&
           ![delegate gestureRecognizer:each shouldReceiveTouch:touch]))
        continue;
      [found addObject:each];
      [rivals addObject:each];
      if (each._touches.firstObject.phase >= UITouchPhaseEnded)
        [each._touches removeAllObjects];
      [each._touches addObject:touch];
    }
  touch.gestureRecognizers = found;
}

static void holdForViews(UIEvent *event, UITouchPhase phase) {
  NSMutableSet<UIView *> *views = [NSMutableSet new];
  for (UITouch *touch in event.allTouches) {
    if ([views containsObject:touch.view])
      continue;
    [views addObject:touch.view];
    _UIDelivery *delivery = [_UIDelivery new];
    delivery.view = touch.view;
    delivery.phase = phase;
    delivery.event = event;
    delivery.touches = touch.view.multipleTouchEnabled
                           ? [event touchesForView:touch.view]
                           : [NSSet setWithObject:touch];
    [held addObject:delivery];
  }
}

void deliverTouches(UIEvent *event) {
  if (!rivals) {
    rivals = [NSMutableOrderedSet new];
    held = [NSMutableArray new];
    begun = [NSMutableArray new];
    cancelled = [NSHashTable weakObjectsHashTable];
  }
  // A script moves all its fingers at once.
  UITouchPhase phase = event.allTouches.anyObject.phase;
  fingersAreDown = phase < UITouchPhaseEnded;
  whileBusy(^{
    if (phase == UITouchPhaseBegan)
      for (UITouch *touch in event.allTouches)
        findRecognizers(touch);
    for (UIGestureRecognizer *each in [rivals copy]) {
      NSMutableSet *touches = [NSMutableSet setWithArray:each._touches];
      [touches intersectSet:event.allTouches];
      if (each.state >= UIGestureRecognizerStateEnded ||
          each._wantedState >= UIGestureRecognizerStateEnded)
        continue;
      sendTouches(each, phase, touches, event);
      if (phase == UITouchPhaseMoved && touches.count &&
          isUnderWay(each.state) && !each._wantedState)
        each._wantedState = UIGestureRecognizerStateChanged;
    }
    holdForViews(event, phase);
  });
  resolveGestures();
}
