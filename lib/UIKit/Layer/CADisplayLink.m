#import "Support/Support.h"

static const NSInteger FramesPerSecond = 60;

@implementation CADisplayLink {
  id _target;
  SEL _selector;
  NSTimer *_timer;
  NSInteger _framesSkipped;
}

+ (CADisplayLink *)displayLinkWithTarget:(id)target selector:(SEL)selector {
  CADisplayLink *link = [self new];
  link->_target = target;
  link->_selector = selector;
  link->_frameInterval = 1;
  return link;
}

- (void)_refresh {
  NSInteger frames = _preferredFramesPerSecond > 0
                         ? MAX(1, FramesPerSecond / _preferredFramesPerSecond)
                         : MAX(1, _frameInterval);
  if (_paused || ++_framesSkipped < frames)
    return;
  _framesSkipped = 0;
  _duration = 1.0 / FramesPerSecond;
  _timestamp = CACurrentMediaTime();
  _targetTimestamp = _timestamp + frames * _duration;
  callAction(_target, _selector, self, nil);
}

- (void)addToRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  if (!_target)
    return;
  _timer = _timer
               ?: [NSTimer timerWithTimeInterval:1.0 / FramesPerSecond
                                          target:self
                                        selector:@selector(_refresh)
                                        userInfo:nil
                                         repeats:YES];
  [loop addTimer:_timer forMode:mode];
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  if (_timer)
    CFRunLoopRemoveTimer([loop getCFRunLoop],
                         (__bridge CFRunLoopTimerRef)_timer,
                         (__bridge CFStringRef)mode);
}

- (void)invalidate {
  NSTimer *timer = _timer;
  _timer = nil;
  _target = nil;
  [timer invalidate];
}
@end
