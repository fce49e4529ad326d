#import "Control.h"

@implementation UIControl {
  NSMutableArray<_UITargetAction *> *_actions;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _enabled = YES;
  _actions = [NSMutableArray new];
}

- (UIControlState)state {
  return (self.highlighted ? UIControlStateHighlighted : 0) |
         (self.enabled ? 0 : UIControlStateDisabled) |
         (self.selected ? UIControlStateSelected : 0);
}

- (void)addTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  for (_UITargetAction *each in _actions)
    if (each.target == target && each.action == action && !each.isOrphan) {
      each.events |= events;
      return;
    }
  [_actions addObject:[_UITargetAction target:target action:action]];
  _actions.lastObject.events = events;
}

- (void)removeTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  for (_UITargetAction *each in [_actions copy])
    if ([each matchesTarget:target action:action] && !(each.events &= ~events))
      [_actions removeObject:each];
}

- (NSSet *)allTargets {
  NSMutableSet *targets = [NSMutableSet new];
  for (_UITargetAction *each in _actions)
    if (!each.isOrphan)
      [targets addObject:each.target ?: NSNull.null];
  return targets;
}

- (UIControlEvents)allControlEvents {
  UIControlEvents events = 0;
  for (_UITargetAction *each in _actions)
    events |= each.events;
  return events;
}

- (NSArray *)actionsForTarget:(id)target
              forControlEvent:(UIControlEvents)event {
  NSMutableArray *names = [NSMutableArray new];
  for (_UITargetAction *each in _actions)
    if (each.target == target && each.events & event)
      [names addObject:NSStringFromSelector(each.action)];
  return names.count ? names : nil;
}

- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event {
  UIApplication *application = UIApplication.sharedApplication;
  if (application)
    [application sendAction:action to:target from:self forEvent:event];
  else
    callAction(target ?: [self targetForAction:action withSender:self], action,
               self, event);
}

- (void)_sendActions:(UIControlEvents)events event:(UIEvent *)event {
  for (_UITargetAction *each in [_actions copy])
    if (each.events & events && !each.isOrphan)
      [self sendAction:each.action to:each.target forEvent:event];
}

- (void)sendActionsForControlEvents:(UIControlEvents)events {
  [self _sendActions:events event:nil];
}

- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event {
  return self.enabled ? [super hitTest:point withEvent:event] : nil;
}

- (void)_valueDidChange:(UIEvent *)event {
  [self _sendActions:UIControlEventValueChanged |
                     UIControlEventPrimaryActionTriggered
               event:event];
}

#pragma mark Tracking

- (BOOL)gestureRecognizerShouldBegin:(UITapGestureRecognizer *)tap {
  return tap.view == self ||
         ![self conformsToProtocol:@protocol(_UITappable)] ||
         ![tap isKindOfClass:UITapGestureRecognizer.class] ||
         tap.numberOfTapsRequired > 1 || tap.numberOfTouchesRequired > 1;
}

- (BOOL)beginTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
  return YES;
}
- (BOOL)continueTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
  return YES;
}
- (void)endTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
}
- (void)cancelTrackingWithEvent:(UIEvent *)event {
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  _touchInside = _tracking = [self beginTrackingWithTouch:touches.anyObject
                                                withEvent:event];
  if (!_tracking)
    return;
  self.highlighted = YES;
  [self _sendActions:UIControlEventTouchDown |
                     (touches.anyObject.tapCount > 1
                          ? UIControlEventTouchDownRepeat
                          : 0)
               event:event];
}

- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  // A finger counts as inside until it is this far out.
  static const CGFloat Reach = 70;
  if (!_tracking)
    return;
  BOOL wasInside = _touchInside;
  self.highlighted = _touchInside =
      CGRectContainsPoint(CGRectInset(self.bounds, -Reach, -Reach),
                          [touches.anyObject locationInView:self]);
  _tracking = [self continueTrackingWithTouch:touches.anyObject
                                    withEvent:event];
  if (!_tracking) {
    self.highlighted = NO;
    return;
  }
  if (wasInside != _touchInside)
    [self _sendActions:wasInside ? UIControlEventTouchDragExit
                                 : UIControlEventTouchDragEnter
                 event:event];
  [self _sendActions:_touchInside ? UIControlEventTouchDragInside
                                  : UIControlEventTouchDragOutside
               event:event];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  if (!_tracking)
    return;
  [self endTrackingWithTouch:touches.anyObject withEvent:event];
  [self _sendActions:_touchInside ? UIControlEventTouchUpInside
                                  : UIControlEventTouchUpOutside
               event:event];
  if (_touchInside && [self conformsToProtocol:@protocol(_UITappable)])
    [(id<_UITappable>)self _tapAt:[touches.anyObject locationInView:self]
                            event:event];
  self.highlighted = _tracking = _touchInside = NO;
}

- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
  if (!_tracking)
    return;
  self.highlighted = _tracking = _touchInside = NO;
  [self cancelTrackingWithEvent:event];
  [self _sendActions:UIControlEventTouchCancel event:event];
}
@end
