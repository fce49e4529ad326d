#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// A point is a row that is multiplied by it.
typedef struct CG_BOXABLE CATransform3D {
  CGFloat m11, m12, m13, m14;
  CGFloat m21, m22, m23, m24;
  CGFloat m31, m32, m33, m34;
  CGFloat m41, m42, m43, m44;
} CATransform3D;

FOUNDATION_EXPORT const CATransform3D CATransform3DIdentity;
FOUNDATION_EXPORT bool CATransform3DEqualToTransform(CATransform3D a,
                                                     CATransform3D b);

FOUNDATION_EXPORT bool CATransform3DIsIdentity(CATransform3D t);
FOUNDATION_EXPORT CATransform3D CATransform3DMakeTranslation(CGFloat x,
                                                             CGFloat y,
                                                             CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DMakeScale(CGFloat x, CGFloat y,
                                                       CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DMakeRotation(CGFloat angle,
                                                          CGFloat x, CGFloat y,
                                                          CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DTranslate(CATransform3D t,
                                                       CGFloat x, CGFloat y,
                                                       CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DScale(CATransform3D t, CGFloat x,
                                                   CGFloat y, CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DRotate(CATransform3D t,
                                                    CGFloat angle, CGFloat x,
                                                    CGFloat y, CGFloat z);
FOUNDATION_EXPORT CATransform3D CATransform3DConcat(CATransform3D a,
                                                    CATransform3D b);
FOUNDATION_EXPORT CATransform3D
CATransform3DMakeAffineTransform(CGAffineTransform m);
FOUNDATION_EXPORT bool CATransform3DIsAffine(CATransform3D t);
FOUNDATION_EXPORT CGAffineTransform
CATransform3DGetAffineTransform(CATransform3D t);

@interface NSValue (CATransform3D)
+ (NSValue *)valueWithCATransform3D:(CATransform3D)transform;
@property(readonly) CATransform3D CATransform3DValue;
@end

NS_ASSUME_NONNULL_END
