// The gestures that UIKit knows.

#import "Gesture.h"

/// How far a finger may stray and still be taken as resting.
static const CGFloat Slop = 10;
static const NSTimeInterval LongestPauseBetweenTaps = 0.35;

static CGPoint difference(CGPoint a, CGPoint b) {
  return CGPointMake(a.x - b.x, a.y - b.y);
}
static CGFloat lengthOf(CGPoint vector) { return hypot(vector.x, vector.y); }

@interface UIGestureRecognizer (Continuous)
@end
@implementation UIGestureRecognizer (Continuous)
/// For when the fingers lift.
- (void)_endOrFail {
  self.state = isUnderWay(self.state) ? UIGestureRecognizerStateEnded
                                      : UIGestureRecognizerStateFailed;
}
- (void)_beginIf:(BOOL)condition {
  if (condition && self.state == UIGestureRecognizerStatePossible)
    self.state = UIGestureRecognizerStateBegan;
}
/// From the first finger to the second.
- (CGPoint)_span {
  return difference([self locationOfTouch:1 inView:nil],
                    [self locationOfTouch:0 inView:nil]);
}
@end

@implementation UITapGestureRecognizer {
  NSUInteger _taps;
  CGPoint _start;
  NSTimer *_patience;
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action]))
    _numberOfTapsRequired = _numberOfTouchesRequired = 1;
  return self;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  [_patience invalidate];
  _start = [self locationInView:nil];
  if (touches.count != _numberOfTouchesRequired)
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  if (touches.count > 1 ||
      lengthOf(difference([self locationInView:nil], _start)) > Slop)
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  if (++_taps >= _numberOfTapsRequired)
    self.state = UIGestureRecognizerStateEnded;
  else
    _patience = performAfter(LongestPauseBetweenTaps, ^{
      self.state = UIGestureRecognizerStateFailed;
    });
}

- (BOOL)canPreventGestureRecognizer:(UITapGestureRecognizer *)other {
  return ![other isKindOfClass:UITapGestureRecognizer.class] ||
         other.numberOfTapsRequired <= _numberOfTapsRequired;
}

- (void)reset {
  [_patience invalidate];
  _patience = nil;
  _taps = 0;
}
@end

@implementation UILongPressGestureRecognizer {
  CGPoint _start;
  NSTimer *_timer;
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action])) {
    _numberOfTouchesRequired = 1;
    _minimumPressDuration = 0.5;
    _allowableMovement = Slop;
  }
  return self;
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  _start = [self locationInView:nil];
  if (touches.count != _numberOfTouchesRequired ||
      touches.anyObject.tapCount <= _numberOfTapsRequired)
    self.state = UIGestureRecognizerStateFailed;
  else if (_minimumPressDuration > 0)
    _timer = performAfter(_minimumPressDuration, ^{
      [self _beginIf:YES];
    });
  else
    [self _beginIf:YES];
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  if (!isUnderWay(self.state) &&
      lengthOf(difference([self locationInView:nil], _start)) >
          _allowableMovement)
    self.state = UIGestureRecognizerStateFailed;
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self _endOrFail];
}
- (void)reset {
  [_timer invalidate];
  _timer = nil;
}
@end

@implementation UIPanGestureRecognizer {
  /// In the window.
  CGPoint _origin, _last, _velocity;
  NSTimeInterval _lastTime;
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action])) {
    _minimumNumberOfTouches = 1;
    _maximumNumberOfTouches = UINT_MAX;
  }
  return self;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  _origin = _last = [self locationInView:nil];
  _lastTime = event.timestamp;
  if (touches.count < _minimumNumberOfTouches ||
      touches.count > _maximumNumberOfTouches)
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  CGPoint now = [self locationInView:nil], step = difference(now, _last);
  NSTimeInterval seconds = event.timestamp - _lastTime;
  _velocity = CGPointMake(step.x / seconds, step.y / seconds);
  _last = now;
  _lastTime = event.timestamp;
  [self _beginIf:lengthOf(difference(now, _origin)) >= Slop];
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self _endOrFail];
}
- (void)reset {
  _origin = _last = _velocity = CGPointZero;
}

static CGPoint vectorIn(UIView *view, CGPoint vector) {
  return view ? difference([view convertPoint:vector fromView:nil],
                           [view convertPoint:CGPointZero fromView:nil])
              : vector;
}

- (CGPoint)translationInView:(UIView *)view {
  return vectorIn(view, difference(_last, _origin));
}
- (CGPoint)velocityInView:(UIView *)view {
  return vectorIn(view, _velocity);
}
- (void)setTranslation:(CGPoint)translation inView:(UIView *)view {
  if (view)
    translation = difference([view convertPoint:translation toView:nil],
                             [view convertPoint:CGPointZero toView:nil]);
  _origin = difference(_last, translation);
}
@end

@implementation UIScreenEdgePanGestureRecognizer
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  static const CGFloat Margin = 20;
  [super touchesBegan:touches withEvent:event];
  CGPoint point = [self locationInView:nil];
  CGSize screen = UIScreen.mainScreen.bounds.size;
  UIRectEdge near = (point.y < Margin ? UIRectEdgeTop : 0) |
                    (point.x < Margin ? UIRectEdgeLeft : 0) |
                    (point.y > screen.height - Margin ? UIRectEdgeBottom : 0) |
                    (point.x > screen.width - Margin ? UIRectEdgeRight : 0);
  if (!(near & _edges))
    self.state = UIGestureRecognizerStateFailed;
}
@end

@implementation UISwipeGestureRecognizer {
  CGPoint _start;
  NSTimeInterval _startTime;
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action])) {
    _numberOfTouchesRequired = 1;
    _direction = UISwipeGestureRecognizerDirectionRight;
  }
  return self;
}

/// A swipe is where it began.
- (CGPoint)locationInView:(UIView *)view {
  return view ? [view convertPoint:_start fromView:nil] : _start;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  _start = [super locationInView:nil];
  _startTime = event.timestamp;
  if (touches.count != _numberOfTouchesRequired)
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  static const CGFloat LeastDistance = 50;
  static const NSTimeInterval LongestTime = 0.5;
  CGPoint way = difference([super locationInView:nil], _start);
  if (lengthOf(way) < LeastDistance)
    return;
  UISwipeGestureRecognizerDirection taken =
      fabs(way.x) > fabs(way.y)
          ? (way.x > 0 ? UISwipeGestureRecognizerDirectionRight
                       : UISwipeGestureRecognizerDirectionLeft)
          : (way.y > 0 ? UISwipeGestureRecognizerDirectionDown
                       : UISwipeGestureRecognizerDirectionUp);
  self.state = taken & _direction && event.timestamp - _startTime <= LongestTime
                   ? UIGestureRecognizerStateEnded
                   : UIGestureRecognizerStateFailed;
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  self.state = UIGestureRecognizerStateFailed;
}
@end

@implementation UIPinchGestureRecognizer {
  CGFloat _firstDistance, _lastDistance;
  NSTimeInterval _lastTime;
}

- (instancetype)initWithTarget:(id)target action:(SEL)action {
  if ((self = [super initWithTarget:target action:action]))
    _scale = 1;
  return self;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  _lastTime = event.timestamp;
  if (touches.count == 2)
    _firstDistance = _lastDistance = lengthOf(self._span);
  else
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  CGFloat distance = lengthOf(self._span), old = _scale;
  _scale *= distance / _lastDistance;
  _velocity = (_scale - old) / (event.timestamp - _lastTime);
  _lastDistance = distance;
  _lastTime = event.timestamp;
  [self _beginIf:fabs(distance / _firstDistance - 1) > 0.02];
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self _endOrFail];
}
- (void)reset {
  _scale = 1;
  _velocity = 0;
}
@end

@implementation UIRotationGestureRecognizer {
  CGFloat _lastAngle;
  NSTimeInterval _lastTime;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  _lastTime = event.timestamp;
  if (touches.count == 2)
    _lastAngle = atan2(self._span.y, self._span.x);
  else
    self.state = UIGestureRecognizerStateFailed;
}

- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
  CGFloat angle = atan2(self._span.y, self._span.x),
          turn = remainder(angle - _lastAngle, 2 * M_PI);
  _rotation += turn;
  _velocity = turn / (event.timestamp - _lastTime);
  _lastAngle = angle;
  _lastTime = event.timestamp;
  [self _beginIf:fabs(_rotation) > 0.02];
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self _endOrFail];
}
- (void)reset {
  _rotation = _velocity = 0;
}
@end
