// A layer's actions, its clock, and the animations that run on it.

#import "Layer.h"

/// An animation that has been added to a layer.
@interface _CARun : NSObject
@property(nonatomic) CAAnimation *animation;
@property(nonatomic, copy) NSString *key;
@property(nonatomic, weak) CALayer *layer;
@property(nonatomic) NSArray *completions;
@end

@implementation _CARun {
  NSTimer *_timer;
  BOOL _hasStarted, _hasStopped;
}

/// In the layer's time.
- (CFTimeInterval)end {
  CAAnimation *a = _animation;
  CFTimeInterval active =
      a.repeatDuration
          ?: a.duration * (a.autoreverses ? 2 : 1) * (a.repeatCount ?: 1);
  return a.beginTime + active / fabs(a.speed);
}

- (void)schedule {
  [_timer invalidate];
  if (_hasStopped)
    return;
  CFTimeInterval due =
      [_layer convertTime:_hasStarted ? self.end : _animation.beginTime
                  toLayer:nil];
  CFTimeInterval delay = due - CACurrentMediaTime();
  // A paused layer has no such time.
  if (isfinite(delay))
    _timer = performAfter(delay, ^{
      [self advance];
    });
}

- (void)advance {
  if (!_hasStarted) {
    _hasStarted = YES;
    TELL(_animation.delegate, animationDidStart:, _animation);
    [self schedule];
    return;
  }
  if (_animation.removedOnCompletion)
    [_layer._runs removeObjectIdenticalTo:self];
  [self stopFinished:_layer != nil];
}

- (void)stopFinished:(BOOL)finished {
  if (_hasStopped)
    return;
  _hasStopped = YES;
  [_timer invalidate];
  performLater(^{
    if (ANSWERS(self.animation.delegate, animationDidStop:finished:))
      [self.animation.delegate animationDidStop:self.animation
                                       finished:finished];
    self.completions = nil;
  });
}
@end

@implementation CALayer (Running)
- (id<CAAction>)_actionBeforeChanging:(NSString *)key {
  return CATransaction.disableActions ? nil : [self actionForKey:key];
}

- (void)_rescheduleAnimations {
  [self._runs makeObjectsPerformSelector:@selector(schedule)];
  [self.sublayers makeObjectsPerformSelector:_cmd];
}
@end

@implementation CALayer (Animations)
+ (id<CAAction>)defaultActionForKey:(NSString *)key {
  return nil;
}

- (id<CAAction>)actionForKey:(NSString *)key {
  id action = ANSWERS(self.delegate, actionForLayer:forKey:)
                  ? [self.delegate actionForLayer:self forKey:key]
                  : nil;
  action = action ?: self.actions[key] ?: [self.class defaultActionForKey:key];
  if (!action && self._wasCommitted && ![key.lowercaseString hasSuffix:@"path"])
    return [CABasicAnimation animationWithKeyPath:key];
  return action == NSNull.null ? nil : action;
}

- (void)addAnimation:(CAAnimation *)animation forKey:(NSString *)key {
  if (!animation)
    return;
  _CARun *run = [_CARun new];
  run.layer = self;
  run.key = [animation isKindOfClass:CATransition.class] ? kCATransition : key;
  run.completions = pendingCompletions();
  CAAnimation *copy = run.animation = [animation copy];
  if (!(copy.duration > 0))
    copy.duration = CATransaction.animationDuration;
  if (!copy.beginTime)
    copy.beginTime = [self convertTime:CACurrentMediaTime() fromLayer:nil];
  copy.timingFunction =
      copy.timingFunction ?: CATransaction.animationTimingFunction;
  [self removeAnimationForKey:run.key];
  self._runs = self._runs ?: [NSMutableArray new];
  [self._runs addObject:run];
  [run schedule];
}

- (_CARun *)_runForKey:(NSString *)key {
  for (_CARun *run in self._runs)
    if ([run.key isEqual:key])
      return run;
  return nil;
}

- (CAAnimation *)animationForKey:(NSString *)key {
  return [self _runForKey:key].animation;
}

- (NSArray *)animationKeys {
  NSMutableArray *keys = [[self._runs valueForKey:@"key"] mutableCopy];
  [keys removeObject:NSNull.null];
  return keys.count ? keys : nil;
}

- (void)removeAnimationForKey:(NSString *)key {
  _CARun *run = [self _runForKey:key];
  [run stopFinished:NO];
  if (run)
    [self._runs removeObjectIdenticalTo:run];
}

- (void)removeAllAnimations {
  for (_CARun *run in self._runs)
    [run stopFinished:NO];
  self._runs = nil;
}

static CFTimeInterval localTime(CALayer *layer, CFTimeInterval time) {
  return layer ? (localTime(layer.superlayer, time) - layer.beginTime) *
                         layer.speed +
                     layer.timeOffset
               : time;
}

static CFTimeInterval mediaTime(CALayer *layer, CFTimeInterval time) {
  for (; layer; layer = layer.superlayer)
    time = (time - layer.timeOffset) / layer.speed + layer.beginTime;
  return time;
}

- (CFTimeInterval)convertTime:(CFTimeInterval)time fromLayer:(CALayer *)layer {
  return localTime(self, mediaTime(layer, time));
}
- (CFTimeInterval)convertTime:(CFTimeInterval)time toLayer:(CALayer *)layer {
  return localTime(layer, mediaTime(self, time));
}
@end
