#pragma once

#include <CoreGraphics/CGGeometry.h>

/// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct CGAffineTransform {
  CGFloat a, b, c, d;
  CGFloat tx, ty;
} CGAffineTransform;

/// The steps of a transform, in the order in which they apply.
typedef struct CGAffineTransformComponents {
  CGSize scale;
  CGFloat horizontalShear;
  CGFloat rotation;
  CGVector translation;
} CGAffineTransformComponents;

CG_EXTERN const CGAffineTransform CGAffineTransformIdentity;

CG_INLINE CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b,
                                                  CGFloat c, CGFloat d,
                                                  CGFloat tx, CGFloat ty) {
  CGAffineTransform transform = {a, b, c, d, tx, ty};
  return transform;
}

CG_EXTERN CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx,
                                                             CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformMakeRotation(CGFloat radians);
CG_EXTERN CGAffineTransform
CGAffineTransformMakeWithComponents(CGAffineTransformComponents components);
CG_EXTERN CGAffineTransformComponents
CGAffineTransformDecompose(CGAffineTransform transform);

CG_EXTERN CGAffineTransform CGAffineTransformConcat(CGAffineTransform first,
                                                    CGAffineTransform second);
// The new step applies before `transform`.
CG_EXTERN CGAffineTransform
CGAffineTransformTranslate(CGAffineTransform transform, CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformScale(CGAffineTransform transform,
                                                   CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformRotate(CGAffineTransform transform,
                                                    CGFloat radians);
/// A transform that has no inverse comes back unchanged.
CG_EXTERN CGAffineTransform
CGAffineTransformInvert(CGAffineTransform transform);

CG_EXTERN bool CGAffineTransformIsIdentity(CGAffineTransform transform);
CG_EXTERN bool CGAffineTransformEqualToTransform(CGAffineTransform first,
                                                 CGAffineTransform second);

CG_EXTERN CGPoint CGPointApplyAffineTransform(CGPoint point,
                                              CGAffineTransform transform);
CG_EXTERN CGSize CGSizeApplyAffineTransform(CGSize size,
                                            CGAffineTransform transform);
/// The least rectangle that holds the four corners.
CG_EXTERN CGRect CGRectApplyAffineTransform(CGRect rect,
                                            CGAffineTransform transform);
