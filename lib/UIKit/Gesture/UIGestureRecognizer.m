#import "Gesture.h"

@implementation UIGestureRecognizer {
  NSMutableArray<_UITargetAction *> *_actions;
  NSHashTable<UIGestureRecognizer *> *_mustFail;
  UIGestureRecognizerState _enteredState;
}

- (instancetype)init {
  return [self initWithTarget:nil action:NULL];
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super init])) {
    _actions = [NSMutableArray new];
    __touches = [NSMutableArray new];
    _mustFail = [NSHashTable weakObjectsHashTable];
    _enabled = _cancelsTouchesInView = _delaysTouchesEnded = YES;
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

#pragma mark State

- (UIGestureRecognizerState)state {
  return _enteredState;
}

- (void)setState:(UIGestureRecognizerState)state {
  if (_enteredState >= UIGestureRecognizerStateEnded)
    return;
  self._wantedState = state;
  resolveGestures();
}

- (void)setEnabled:(BOOL)enabled {
  _enabled = enabled;
  if (!enabled && self._touches.count)
    self.state = isUnderWay(_enteredState) ? UIGestureRecognizerStateCancelled
                                           : UIGestureRecognizerStateFailed;
}

- (void)_enterState:(UIGestureRecognizerState)state {
  self._wantedState = UIGestureRecognizerStatePossible;
  _enteredState = state;
  if (state != UIGestureRecognizerStateFailed)
    for (_UITargetAction *each in [_actions copy])
      callAction(each.target, each.action, self, nil);
}

- (void)_startOver {
  [self reset];
  [self._touches removeAllObjects];
  _enteredState = self._wantedState = UIGestureRecognizerStatePossible;
}

#pragma mark Rivals

- (void)requireGestureRecognizerToFail:(UIGestureRecognizer *)other {
  [_mustFail addObject:other];
}

- (BOOL)_waitsFor:(UIGestureRecognizer *)other {
  id<UIGestureRecognizerDelegate> mine = _delegate, theirs = other.delegate;
  return
      [_mustFail containsObject:other] ||
      (ANSWERS(mine,
               gestureRecognizer:shouldRequireFailureOfGestureRecognizer:) &&
       [mine gestureRecognizer:self
           shouldRequireFailureOfGestureRecognizer:other]) ||
      (ANSWERS(theirs,
               gestureRecognizer:shouldBeRequiredToFailByGestureRecognizer:) &&
       [theirs gestureRecognizer:other
           shouldBeRequiredToFailByGestureRecognizer:self]);
}

- (BOOL)_joins:(UIGestureRecognizer *)other {
  return ANSWERS(_delegate, gestureRecognizer:
                 shouldRecognizeSimultaneouslyWithGestureRecognizer:) &&
         [_delegate gestureRecognizer:self
             shouldRecognizeSimultaneouslyWithGestureRecognizer:other];
}

- (BOOL)_excludes:(UIGestureRecognizer *)other {
  return [self canPreventGestureRecognizer:other] &&
         [other canBePreventedByGestureRecognizer:self] &&
         ![self _joins:other] && ![other _joins:self];
}

- (BOOL)canPreventGestureRecognizer:(UIGestureRecognizer *)other {
  return YES;
}
- (BOOL)canBePreventedByGestureRecognizer:(UIGestureRecognizer *)other {
  return YES;
}

#pragma mark Touches

- (NSUInteger)numberOfTouches {
  return self._touches.count;
}
- (CGPoint)locationOfTouch:(NSUInteger)index inView:(UIView *)view {
  return [self._touches[index] locationInView:view];
}

- (CGPoint)locationInView:(UIView *)view {
  CGPoint middle = CGPointZero;
  for (UITouch *touch in self._touches) {
    middle.x += [touch locationInView:view].x / self._touches.count;
    middle.y += [touch locationInView:view].y / self._touches.count;
  }
  return middle;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)reset {
}
@end
