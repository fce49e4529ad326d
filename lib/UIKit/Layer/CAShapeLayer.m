#import "Layer.h"

NSString *const kCAFillRuleNonZero = @"non-zero", *const kCAFillRuleEvenOdd =
                                                      @"even-odd";
NSString *const kCALineCapButt = @"butt", *const kCALineCapRound = @"round",
                *const kCALineCapSquare = @"square";
NSString *const kCALineJoinMiter = @"miter", *const kCALineJoinRound = @"round",
                *const kCALineJoinBevel = @"bevel";

@implementation CAShapeLayer {
  id _pathObject, _fillColorObject, _strokeColorObject;
}

- (instancetype)init {
  if ((self = [super init])) {
    _fillColorObject = UIColor.blackColor;
    _strokeEnd = _lineWidth = 1;
    _miterLimit = 10;
    _fillRule = kCAFillRuleNonZero;
    _lineCap = kCALineCapButt;
    _lineJoin = kCALineJoinMiter;
  }
  return self;
}

ANIMATABLE(CGFloat, strokeStart, StrokeStart)
ANIMATABLE(CGFloat, strokeEnd, StrokeEnd)
ANIMATABLE(CGFloat, lineWidth, LineWidth)
ANIMATABLE_REFERENCE(CGPathRef, path, Path)
ANIMATABLE_REFERENCE(CGColorRef, fillColor, FillColor)
ANIMATABLE_REFERENCE(CGColorRef, strokeColor, StrokeColor)
@end

@implementation CAGradientLayer
- (instancetype)init {
  if ((self = [super init])) {
    _startPoint = CGPointMake(0.5, 0);
    _endPoint = CGPointMake(0.5, 1);
  }
  return self;
}
@end

@implementation CAReplicatorLayer {
  id _instanceColorObject;
}

- (instancetype)init {
  if ((self = [super init])) {
    _instanceCount = 1;
    _instanceTransform = CATransform3DIdentity;
    _instanceColorObject = UIColor.whiteColor;
  }
  return self;
}

ANIMATABLE_REFERENCE(CGColorRef, instanceColor, InstanceColor)
@end
