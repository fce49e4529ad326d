#pragma once

#include <CoreGraphics/CGAffineTransform.h>

typedef struct CF_BRIDGED_TYPE(id) CGPath *CGMutablePathRef;
typedef const struct CF_BRIDGED_TYPE(id) CGPath *CGPathRef;

typedef CF_ENUM(int32_t, CGLineJoin) {
  kCGLineJoinMiter,
  kCGLineJoinRound,
  kCGLineJoinBevel,
};
typedef CF_ENUM(int32_t, CGLineCap) {
  kCGLineCapButt,
  kCGLineCapRound,
  kCGLineCapSquare,
};
typedef CF_ENUM(int32_t, CGPathElementType) {
  kCGPathElementMoveToPoint,
  kCGPathElementAddLineToPoint,
  kCGPathElementAddQuadCurveToPoint,
  kCGPathElementAddCurveToPoint,
  kCGPathElementCloseSubpath,
};
typedef struct CGPathElement {
  CGPathElementType type;
  CGPoint *points;
} CGPathElement;
typedef void (*CGPathApplierFunction)(void *info, const CGPathElement *element);

CF_IMPLICIT_BRIDGING_ENABLED

// Each `m` is a transform for the new points, or NULL.
CG_EXTERN CGMutablePathRef CGPathCreateMutable(void);
CG_EXTERN CGMutablePathRef CGPathCreateMutableCopy(CGPathRef path);
CG_EXTERN CGPathRef CGPathCreateCopy(CGPathRef path);
CG_EXTERN CGPathRef
CGPathCreateCopyByTransformingPath(CGPathRef path, const CGAffineTransform *m);
CG_EXTERN CGPathRef CGPathCreateWithRect(CGRect rect,
                                         const CGAffineTransform *m);
CG_EXTERN CGPathRef CGPathCreateWithEllipseInRect(CGRect rect,
                                                  const CGAffineTransform *m);
CG_EXTERN CGPathRef CGPathRetain(CGPathRef path);
CG_EXTERN void CGPathRelease(CGPathRef path);

CG_EXTERN void CGPathMoveToPoint(CGMutablePathRef path,
                                 const CGAffineTransform *m, CGFloat x,
                                 CGFloat y);
CG_EXTERN void CGPathAddLineToPoint(CGMutablePathRef path,
                                    const CGAffineTransform *m, CGFloat x,
                                    CGFloat y);
CG_EXTERN void CGPathAddQuadCurveToPoint(CGMutablePathRef path,
                                         const CGAffineTransform *m, CGFloat cx,
                                         CGFloat cy, CGFloat x, CGFloat y);
CG_EXTERN void CGPathAddCurveToPoint(CGMutablePathRef path,
                                     const CGAffineTransform *m, CGFloat c1x,
                                     CGFloat c1y, CGFloat c2x, CGFloat c2y,
                                     CGFloat x, CGFloat y);
CG_EXTERN void CGPathCloseSubpath(CGMutablePathRef path);
CG_EXTERN void CGPathAddLines(CGMutablePathRef path, const CGAffineTransform *m,
                              const CGPoint *points, size_t count);
CG_EXTERN void CGPathAddRect(CGMutablePathRef path, const CGAffineTransform *m,
                             CGRect rect);
CG_EXTERN void CGPathAddEllipseInRect(CGMutablePathRef path,
                                      const CGAffineTransform *m, CGRect rect);
CG_EXTERN void CGPathAddArc(CGMutablePathRef path, const CGAffineTransform *m,
                            CGFloat x, CGFloat y, CGFloat radius,
                            CGFloat startAngle, CGFloat endAngle,
                            bool clockwise);
CG_EXTERN void CGPathAddArcToPoint(CGMutablePathRef path,
                                   const CGAffineTransform *m, CGFloat x1,
                                   CGFloat y1, CGFloat x2, CGFloat y2,
                                   CGFloat radius);
CG_EXTERN void CGPathAddPath(CGMutablePathRef path, const CGAffineTransform *m,
                             CGPathRef other);

CG_EXTERN bool CGPathIsEmpty(CGPathRef path);
CG_EXTERN bool CGPathEqualToPath(CGPathRef a, CGPathRef b);
CG_EXTERN CGPoint CGPathGetCurrentPoint(CGPathRef path);
/// With the control points of curves, and without.
CG_EXTERN CGRect CGPathGetBoundingBox(CGPathRef path);
CG_EXTERN CGRect CGPathGetPathBoundingBox(CGPathRef path);
CG_EXTERN bool CGPathContainsPoint(CGPathRef path, const CGAffineTransform *m,
                                   CGPoint point, bool evenOdd);
CG_EXTERN void CGPathApply(CGPathRef path, void *info,
                           CGPathApplierFunction function);

CF_IMPLICIT_BRIDGING_DISABLED
