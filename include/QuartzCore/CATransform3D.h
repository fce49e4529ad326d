#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// A value only: a layer's transform is affine.
typedef struct CG_BOXABLE CATransform3D {
  CGFloat m11, m12, m13, m14;
  CGFloat m21, m22, m23, m24;
  CGFloat m31, m32, m33, m34;
  CGFloat m41, m42, m43, m44;
} CATransform3D;

FOUNDATION_EXPORT const CATransform3D CATransform3DIdentity;
FOUNDATION_EXPORT bool CATransform3DEqualToTransform(CATransform3D a,
                                                     CATransform3D b);

@interface NSValue (CATransform3D)
+ (NSValue *)valueWithCATransform3D:(CATransform3D)transform;
@property(readonly) CATransform3D CATransform3DValue;
@end

NS_ASSUME_NONNULL_END
