#import "View.h"

static __weak UIResponder *first;

UIResponder *firstResponder(void) { return first; }

@implementation UIResponder
- (UIResponder *)nextResponder {
  return nil;
}
- (BOOL)canBecomeFirstResponder {
  return NO;
}
- (BOOL)canResignFirstResponder {
  return YES;
}
- (BOOL)isFirstResponder {
  return first == self;
}

- (BOOL)becomeFirstResponder {
  UIResponder *old = first;
  if (old == self)
    return YES;
  if (!self.canBecomeFirstResponder || (old && ![old resignFirstResponder]))
    return NO;
  first = self;
  return YES;
}

- (BOOL)resignFirstResponder {
  if (first != self)
    return YES;
  if (!self.canResignFirstResponder)
    return NO;
  first = nil;
  return YES;
}

- (BOOL)canPerformAction:(SEL)action withSender:(id)sender {
  return [self respondsToSelector:action];
}
- (id)targetForAction:(SEL)action withSender:(id)sender {
  return [self canPerformAction:action withSender:sender]
             ? self
             : [self.nextResponder targetForAction:action withSender:sender];
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  [self.nextResponder touchesBegan:touches withEvent:event];
}
- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  [self.nextResponder touchesMoved:touches withEvent:event];
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self.nextResponder touchesEnded:touches withEvent:event];
}
- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
  [self.nextResponder touchesCancelled:touches withEvent:event];
}
@end

@implementation UITouch
- (CGPoint)locationInView:(UIView *)view {
  return [_window convertPoint:self._windowPoint toView:view];
}
- (CGPoint)previousLocationInView:(UIView *)view {
  return [self locationInView:view];
}
@end

@implementation UIEvent
- (UIEventType)type {
  return UIEventTypeTouches;
}
- (NSTimeInterval)timestamp {
  return _allTouches.anyObject.timestamp;
}
@end

@implementation UIGestureRecognizer {
  NSMutableArray<_UITargetAction *> *_actions;
  UITouch *_touch;
}

- (instancetype)init {
  return [self initWithTarget:nil action:NULL];
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super init])) {
    _actions = [NSMutableArray new];
    _enabled = _cancelsTouchesInView = YES;
    if (target && action)
      [self addTarget:target action:action];
  }
  return self;
}

- (void)addTarget:(id)target action:(SEL)action {
  [self removeTarget:target action:action];
  [_actions addObject:[_UITargetAction target:target action:action]];
}

- (void)removeTarget:(id)target action:(SEL)action {
  for (_UITargetAction *each in [_actions copy])
    if ([each matchesTarget:target action:action])
      [_actions removeObject:each];
}

- (CGPoint)locationInView:(UIView *)view {
  return [_touch locationInView:view];
}
- (BOOL)_isCompletedBy:(UITouch *)touch {
  return NO;
}

- (BOOL)_recognize:(UITouch *)touch {
  id<UIGestureRecognizerDelegate> delegate = _delegate;
  _touch = touch;
  BOOL recognized =
      _enabled &&
      (!ANSWERS(delegate, gestureRecognizer:shouldReceiveTouch:) ||
       [delegate gestureRecognizer:self shouldReceiveTouch:touch]) &&
      [self _isCompletedBy:touch] &&
      (!ANSWERS(delegate, gestureRecognizerShouldBegin:) ||
       [delegate gestureRecognizerShouldBegin:self]);
  if (recognized) {
    _state = UIGestureRecognizerStateEnded;
    for (_UITargetAction *each in [_actions copy])
      callAction(each.target, each.action, self, nil);
    _state = UIGestureRecognizerStatePossible;
  }
  _touch = nil;
  return recognized;
}
@end

@implementation UITapGestureRecognizer
- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action]))
    _numberOfTapsRequired = _numberOfTouchesRequired = 1;
  return self;
}
- (BOOL)_isCompletedBy:(UITouch *)touch {
  return _numberOfTouchesRequired == 1 &&
         touch.tapCount == _numberOfTapsRequired;
}
@end
