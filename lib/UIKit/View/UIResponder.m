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
- (void)motionBegan:(UIEventSubtype)motion withEvent:(UIEvent *)event {
  [self.nextResponder motionBegan:motion withEvent:event];
}
- (void)motionEnded:(UIEventSubtype)motion withEvent:(UIEvent *)event {
  [self.nextResponder motionEnded:motion withEvent:event];
}
@end

@implementation UITouch
- (CGPoint)locationInView:(UIView *)view {
  return [_window convertPoint:self._windowPoint toView:view];
}
- (CGPoint)previousLocationInView:(UIView *)view {
  return [_window convertPoint:self._previousPoint toView:view];
}
@end

@implementation UIEvent
- (NSSet *)touchesForView:(UIView *)view {
  return [_allTouches
      objectsPassingTest:^BOOL(UITouch *touch, __unused BOOL *stop) {
        return touch.view == view;
      }];
}
- (NSTimeInterval)timestamp {
  return _allTouches.anyObject.timestamp;
}
@end
