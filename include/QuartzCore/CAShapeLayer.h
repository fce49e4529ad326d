#import <QuartzCore/CALayer.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *CAShapeLayerFillRule NS_TYPED_ENUM;
typedef NSString *CAShapeLayerLineCap NS_TYPED_ENUM;
typedef NSString *CAShapeLayerLineJoin NS_TYPED_ENUM;
FOUNDATION_EXPORT NSString *const kCAFillRuleNonZero,
    *const kCAFillRuleEvenOdd, *const kCALineCapButt,
                                   *const kCALineCapRound,
                                       *const kCALineCapSquare,
                                           *const kCALineJoinMiter,
                                               *const kCALineJoinRound,
                                                   *const kCALineJoinBevel;

@interface CAShapeLayer : CALayer
@property(nonatomic, nullable) CGPathRef path;
@property(nonatomic, nullable) CGColorRef fillColor, strokeColor;
@property(nonatomic) CGFloat strokeStart, strokeEnd, lineWidth, miterLimit,
    lineDashPhase;
@property(nonatomic, copy) NSString *fillRule, *lineCap, *lineJoin;
@property(nonatomic, nullable, copy) NSArray<NSNumber *> *lineDashPattern;
@end

@interface CAGradientLayer : CALayer
@property(nonatomic, nullable, copy) NSArray *colors;
@property(nonatomic, nullable, copy) NSArray<NSNumber *> *locations;
@property(nonatomic) CGPoint startPoint, endPoint;
@end

@interface CAReplicatorLayer : CALayer
@property(nonatomic) NSInteger instanceCount;
@property(nonatomic) CFTimeInterval instanceDelay;
@property(nonatomic) CATransform3D instanceTransform;
@property(nonatomic, nullable) CGColorRef instanceColor;
@property(nonatomic) float instanceRedOffset, instanceGreenOffset,
    instanceBlueOffset, instanceAlphaOffset;
@end

NS_ASSUME_NONNULL_END
