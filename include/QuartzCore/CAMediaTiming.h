#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT CFTimeInterval CACurrentMediaTime(void);

typedef NSString *CAMediaTimingFillMode NS_TYPED_ENUM;
FOUNDATION_EXPORT CAMediaTimingFillMode const kCAFillModeForwards,
    kCAFillModeBackwards, kCAFillModeBoth, kCAFillModeRemoved;

@protocol CAMediaTiming
@property(nonatomic) CFTimeInterval beginTime, duration, timeOffset,
    repeatDuration;
@property(nonatomic) float speed, repeatCount;
@property(nonatomic) BOOL autoreverses;
@property(nonatomic, copy) CAMediaTimingFillMode fillMode;
@end

typedef NSString *CAMediaTimingFunctionName NS_TYPED_ENUM;
FOUNDATION_EXPORT CAMediaTimingFunctionName const kCAMediaTimingFunctionLinear,
    kCAMediaTimingFunctionEaseIn, kCAMediaTimingFunctionEaseOut,
    kCAMediaTimingFunctionEaseInEaseOut, kCAMediaTimingFunctionDefault;

@interface CAMediaTimingFunction : NSObject
+ (instancetype)functionWithName:(CAMediaTimingFunctionName)name;
// clang-format off
+ (instancetype)functionWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y;
- (instancetype)initWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y;
// clang-format on
- (void)getControlPointAtIndex:(size_t)index values:(float[_Nonnull 2])values;
@end

NS_ASSUME_NONNULL_END
