// Animations as values. Running.m gives them their time.

#import "Layer.h"
#import <objc/runtime.h>

CAMediaTimingFillMode const kCAFillModeForwards = @"forwards",
                            kCAFillModeBackwards = @"backwards",
                            kCAFillModeBoth = @"both",
                            kCAFillModeRemoved = @"removed";
CAMediaTimingFunctionName const kCAMediaTimingFunctionLinear = @"linear",
                                kCAMediaTimingFunctionEaseIn = @"easeIn",
                                kCAMediaTimingFunctionEaseOut = @"easeOut",
                                kCAMediaTimingFunctionEaseInEaseOut =
                                    @"easeInEaseOut",
                                kCAMediaTimingFunctionDefault = @"default";
NSString *const kCAAnimationLinear = @"linear",
                *const kCAAnimationDiscrete = @"discrete",
                *const kCAAnimationPaced = @"paced",
                *const kCAAnimationCubic = @"cubic",
                *const kCAAnimationCubicPaced = @"cubicPaced",
                *const kCAAnimationRotateAuto = @"auto",
                *const kCAAnimationRotateAutoReverse = @"autoReverse";
CATransitionType const kCATransitionFade = @"fade",
                       kCATransitionMoveIn = @"moveIn",
                       kCATransitionPush = @"push",
                       kCATransitionReveal = @"reveal";
CATransitionSubtype const kCATransitionFromRight = @"fromRight",
                          kCATransitionFromLeft = @"fromLeft",
                          kCATransitionFromTop = @"fromTop",
                          kCATransitionFromBottom = @"fromBottom";
NSString *const kCATransition = @"transition";

CFTimeInterval CACurrentMediaTime(void) {
  return NSProcessInfo.processInfo.systemUptime;
}

@implementation CAMediaTimingFunction {
  float _points[4][2];
}

// The formatter would join each name to the next colon, and change the
// selector.
// clang-format off
- (instancetype)initWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y {
  float points[4][2] = {{0, 0}, {c1x, c1y}, {c2x, c2y}, {1, 1}};
  if ((self = [super init]))
    memcpy(_points, points, sizeof points);
  return self;
}
+ (instancetype)functionWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y {
  return [[self alloc] initWithControlPoints:c1x :c1y :c2x :c2y];
}
// clang-format on

+ (instancetype)functionWithName:(NSString *)name {
  if ([name isEqual:kCAMediaTimingFunctionDefault])
    return [self functionWithControlPoints:0.25F:0.1F:0.25F:1];
  // Bit 0 eases in, and bit 1 eases out.
  NSUInteger eases = [@[
    kCAMediaTimingFunctionLinear, kCAMediaTimingFunctionEaseIn,
    kCAMediaTimingFunctionEaseOut, kCAMediaTimingFunctionEaseInEaseOut
  ] indexOfObject:name];
  if (eases == NSNotFound)
    raiseException(@"CAMediaTimingFunctionInvalid",
                   @"unknown timing function name: %@", name);
  return [self functionWithControlPoints:eases & 1 ? 0.42F : 0 :0 :eases & 2 ? 0.58F : 1 :1];
}

- (void)getControlPointAtIndex:(size_t)index values:(float[2])values {
  if (index > 3)
    raiseException(@"CAMediaTimingFunctionInvalidControlPoint",
                   @"no timing function control point with index: %zu", index);
  memcpy(values, _points[index], sizeof *_points);
}
@end

@implementation CAAnimation {
  NSMutableDictionary<NSString *, id> *_otherValues;
}
@synthesize beginTime = _beginTime, timeOffset = _timeOffset, speed = _speed,
            duration = _duration, repeatDuration = _repeatDuration,
            repeatCount = _repeatCount, autoreverses = _autoreverses,
            fillMode = _fillMode;

+ (instancetype)animation {
  return [self new];
}

- (instancetype)init {
  if ((self = [super init])) {
    _otherValues = [NSMutableDictionary new];
    _speed = 1;
    _fillMode = kCAFillModeRemoved;
    _removedOnCompletion = YES;
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  CAAnimation *copy = [self.class new];
  for (Class cls = self.class; cls != NSObject.class; cls = cls.superclass) {
    unsigned count;
    Ivar *ivars = class_copyIvarList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
      NSString *key = @(ivar_getName(ivars[i]));
      if (strchr("@dfB", *ivar_getTypeEncoding(ivars[i])))
        [copy setValue:[self valueForKey:key] forKey:key];
    }
    free(ivars);
  }
  copy->_otherValues = [_otherValues mutableCopy];
  return copy;
}

- (id)valueForUndefinedKey:(NSString *)key {
  return _otherValues[key];
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  _otherValues[key] = value;
}
- (void)runActionForKey:(NSString *)key
                 object:(id)layer
              arguments:(NSDictionary *)arguments {
  [layer addAnimation:self forKey:key];
}
@end

@implementation CAPropertyAnimation
+ (instancetype)animationWithKeyPath:(NSString *)path {
  CAPropertyAnimation *animation = [self new];
  animation.keyPath = path;
  return animation;
}
@end

@implementation CABasicAnimation
@end

@implementation CASpringAnimation
- (instancetype)init {
  if ((self = [super init])) {
    _mass = 1;
    _stiffness = 100;
    _damping = 10;
  }
  return self;
}

- (CFTimeInterval)settlingDuration {
  CGFloat natural = sqrt(_stiffness / _mass);
  CGFloat decay = fmin(_damping / (2 * _mass), natural);
  CGFloat frequency = sqrt(natural * natural - decay * decay) ?: natural;
  return log(1000 * (1 + fabs(decay - _initialVelocity) / frequency)) / decay;
}
@end

@implementation CAKeyframeAnimation {
  id _pathObject;
}
- (instancetype)init {
  if ((self = [super init]))
    _calculationMode = kCAAnimationLinear;
  return self;
}
- (CGPathRef)path {
  return (__bridge CGPathRef)_pathObject;
}
- (void)setPath:(CGPathRef)path {
  _pathObject = [(__bridge id)path copy];
}
@end

@implementation CATransition
- (instancetype)init {
  if ((self = [super init])) {
    _type = kCATransitionFade;
    _endProgress = 1;
  }
  return self;
}
@end

@implementation CAAnimationGroup
@end

@implementation NSNull (CAAction)
- (void)runActionForKey:(NSString *)key
                 object:(id)layer
              arguments:(NSDictionary *)arguments {
}
@end
