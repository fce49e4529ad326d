// A view's animations. The values are set at once, and each change leaves an
// animation on its layer until the time is up.

#import "View.h"
#import <objc/message.h>

@interface _UIAnimationBlock : NSObject <CAAction, CAAnimationDelegate>
/// The timing of every animation that it makes.
@property(nonatomic, readonly) CABasicAnimation *pattern;
@property(nonatomic) NSTimeInterval delay;
@property(nonatomic, copy) void (^completion)(BOOL finished);
// For +beginAnimations:context:.
@property(nonatomic, copy) NSString *name;
@property(nonatomic) void *context;
@property(nonatomic) id delegate;
@property(nonatomic) SEL willStart, didStop;
@end

static NSMutableArray<_UIAnimationBlock *> *openBlocks;
static BOOL animationsAreOff;

static _UIAnimationBlock *currentBlock(void) {
  return NSThread.isMainThread ? openBlocks.lastObject : nil;
}

id<CAAction> currentViewAction(void) {
  return (animationsAreOff ? nil : (id)currentBlock()) ?: NSNull.null;
}

@implementation _UIAnimationBlock {
  NSUInteger _running;
  BOOL _wasInterrupted;
}

- (instancetype)init {
  if ((self = [super init])) {
    _pattern = [CABasicAnimation new];
    _pattern.duration = 0.2;
    _pattern.fillMode = kCAFillModeBoth;
  }
  return self;
}

- (void)add:(CAAnimation *)animation to:(CALayer *)layer key:(NSString *)key {
  if (!(_pattern.duration > 0 || _delay > 0) || !layer)
    return;
  animation.duration = fmax(_pattern.duration, DBL_EPSILON);
  animation.beginTime =
      [layer convertTime:CACurrentMediaTime() fromLayer:nil] + _delay;
  animation.delegate = self;
  _running++;
  // A later animation adds to an earlier one, and does not stop it.
  NSString *unique = key;
  for (int number = 2; [layer animationForKey:unique]; number++)
    unique = [key stringByAppendingFormat:@"-%d", number];
  [layer addAnimation:animation forKey:unique];
}

- (void)runActionForKey:(NSString *)key
                 object:(CALayer *)layer
              arguments:(NSDictionary *)arguments {
  CABasicAnimation *animation = [_pattern copy];
  animation.keyPath = key;
  [self add:animation to:layer key:key];
}

- (void)animationDidStop:(CAAnimation *)animation finished:(BOOL)finished {
  _wasInterrupted |= !finished;
  if (!--_running && _completion)
    _completion(!_wasInterrupted);
}

- (void)close {
  [openBlocks removeObjectIdenticalTo:self];
  // A change that left no animation, such as a constraint's, takes its time
  // too.
  NSTimeInterval seconds =
      _running++ || animationsAreOff
          ? 0
          : _delay + _pattern.duration * (_pattern.repeatCount ?: 1);
  void (^end)(void) = ^{
    [self animationDidStop:self.pattern finished:YES];
  };
  if (!(seconds > 0))
    performLater(end);
  else if (isfinite(seconds))
    performAfter(seconds, end);
}
@end

@implementation UIView (Animation)
+ (BOOL)areAnimationsEnabled {
  return !animationsAreOff;
}
+ (void)setAnimationsEnabled:(BOOL)enabled {
  animationsAreOff = !enabled;
}

+ (void)performWithoutAnimation:(void(NS_NOESCAPE ^)(void))changes {
  BOOL wereOff = animationsAreOff;
  animationsAreOff = YES;
  changes();
  animationsAreOff = wereOff;
}

static _UIAnimationBlock *openBlock(void) {
  openBlocks = openBlocks ?: [NSMutableArray new];
  [openBlocks addObject:[_UIAnimationBlock new]];
  return openBlocks.lastObject;
}

static CAMediaTimingFunction *functionOf(UIViewAnimationCurve curve) {
  return [CAMediaTimingFunction functionWithName:@[
    kCAMediaTimingFunctionEaseInEaseOut, kCAMediaTimingFunctionEaseIn,
    kCAMediaTimingFunctionEaseOut, kCAMediaTimingFunctionLinear
  ][curve & 3]];
}

+ (void)animateWithDuration:(NSTimeInterval)duration
                      delay:(NSTimeInterval)delay
                    options:(UIViewAnimationOptions)options
                 animations:(void (^)(void))animations
                 completion:(void (^)(BOOL))completion {
  _UIAnimationBlock *block = openBlock();
  block.delay = delay;
  block.completion = completion;
  block.pattern.duration = duration;
  block.pattern.timingFunction = functionOf(options >> 16 & 3);
  block.pattern.autoreverses =
      (options & UIViewAnimationOptionAutoreverse) != 0;
  block.pattern.repeatCount =
      options & UIViewAnimationOptionRepeat ? INFINITY : 0;
  @try {
    if (animations)
      animations();
  } @finally {
    [block close];
  }
}

+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations {
  [self animateWithDuration:duration animations:animations completion:nil];
}
+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations
                 completion:(void (^)(BOOL))completion {
  [self animateWithDuration:duration
                      delay:0
                    options:0
                 animations:animations
                 completion:completion];
}
+ (void)animateWithDuration:(NSTimeInterval)duration
                      delay:(NSTimeInterval)delay
     usingSpringWithDamping:(CGFloat)damping
      initialSpringVelocity:(CGFloat)velocity
                    options:(UIViewAnimationOptions)options
                 animations:(void (^)(void))animations
                 completion:(void (^)(BOOL))completion {
  [self animateWithDuration:duration
                      delay:delay
                    options:options
                 animations:animations
                 completion:completion];
}
+ (void)animateKeyframesWithDuration:(NSTimeInterval)duration
                               delay:(NSTimeInterval)delay
                             options:(UIViewKeyframeAnimationOptions)options
                          animations:(void (^)(void))animations
                          completion:(void (^)(BOOL))completion {
  [self animateWithDuration:duration
                      delay:delay
                    options:(UIViewAnimationOptions)options
                 animations:animations
                 completion:completion];
}
+ (void)addKeyframeWithRelativeStartTime:(double)start
                        relativeDuration:(double)duration
                              animations:(void (^)(void))animations {
  animations();
}

static void addTransitionTo(UIView *view) {
  if (!animationsAreOff)
    [currentBlock() add:[CATransition new] to:view.layer key:kCATransition];
}

+ (void)transitionWithView:(UIView *)view
                  duration:(NSTimeInterval)duration
                   options:(UIViewAnimationOptions)options
                animations:(void (^)(void))animations
                completion:(void (^)(BOOL))completion {
  [self animateWithDuration:duration
                      delay:0
                    options:options
                 animations:^{
                   addTransitionTo(view);
                   if (animations)
                     animations();
                 }
                 completion:completion];
}

+ (void)transitionFromView:(UIView *)from
                    toView:(UIView *)to
                  duration:(NSTimeInterval)duration
                   options:(UIViewAnimationOptions)options
                completion:(void (^)(BOOL))completion {
  [self transitionWithView:from.superview
                  duration:duration
                   options:options
                animations:^{
                  if (options & UIViewAnimationOptionShowHideTransitionViews) {
                    from.hidden = YES;
                    to.hidden = NO;
                  } else {
                    [from.superview addSubview:to];
                    [from removeFromSuperview];
                  }
                }
                completion:completion];
}

#pragma mark The form from before blocks

+ (void)beginAnimations:(NSString *)name context:(void *)context {
  _UIAnimationBlock *block = openBlock();
  block.name = name;
  block.context = context;
}

+ (void)commitAnimations {
  _UIAnimationBlock *block = currentBlock();
  id delegate = block.delegate;
  NSString *name = block.name;
  void *context = block.context;
  SEL willStart =
      block.willStart ?: NSSelectorFromString(@"animationWillStart:context:");
  SEL didStop =
      block.didStop
          ?: NSSelectorFromString(@"animationDidStop:finished:context:");
  if ([delegate respondsToSelector:willStart])
    performAfter(block.delay, ^{
      ((void (*)(id, SEL, id, void *))objc_msgSend)(delegate, willStart, name,
                                                    context);
    });
  if ([delegate respondsToSelector:didStop])
    block.completion = ^(BOOL finished) {
      ((void (*)(id, SEL, id, id, void *))objc_msgSend)(delegate, didStop, name,
                                                        @(finished), context);
    };
  [block close];
}

+ (void)setAnimationDuration:(NSTimeInterval)duration {
  currentBlock().pattern.duration = duration;
}
+ (void)setAnimationDelay:(NSTimeInterval)delay {
  currentBlock().delay = delay;
}
+ (void)setAnimationCurve:(UIViewAnimationCurve)curve {
  currentBlock().pattern.timingFunction = functionOf(curve);
}
+ (void)setAnimationRepeatCount:(float)count {
  currentBlock().pattern.repeatCount = count;
}
+ (void)setAnimationRepeatAutoreverses:(BOOL)autoreverses {
  currentBlock().pattern.autoreverses = autoreverses;
}
+ (void)setAnimationTransition:(UIViewAnimationTransition)transition
                       forView:(UIView *)view
                         cache:(BOOL)cache {
  if (transition != UIViewAnimationTransitionNone)
    addTransitionTo(view);
}
+ (void)setAnimationDelegate:(id)delegate {
  currentBlock().delegate = delegate;
}
+ (void)setAnimationWillStartSelector:(SEL)selector {
  currentBlock().willStart = selector;
}
+ (void)setAnimationDidStopSelector:(SEL)selector {
  currentBlock().didStop = selector;
}
@end
