#pragma once

#include <CoreGraphics/CGColor.h>
#include <CoreGraphics/CGImage.h>
#include <CoreGraphics/CGPath.h>

/// Keeps a transform, the bounds of a clip and a path. It has no pixels.
typedef struct CF_BRIDGED_TYPE(id) CGContext *CGContextRef;

typedef CF_ENUM(int32_t, CGPathDrawingMode) {
  kCGPathFill,
  kCGPathEOFill,
  kCGPathStroke,
  kCGPathFillStroke,
  kCGPathEOFillStroke,
};

CF_IMPLICIT_BRIDGING_ENABLED

CG_EXTERN CGContextRef CGContextRetain(CGContextRef c);
CG_EXTERN void CGContextRelease(CGContextRef c);
CG_EXTERN void CGContextSaveGState(CGContextRef c);
CG_EXTERN void CGContextRestoreGState(CGContextRef c);

CG_EXTERN CGAffineTransform CGContextGetCTM(CGContextRef c);
CG_EXTERN void CGContextConcatCTM(CGContextRef c, CGAffineTransform transform);
CG_EXTERN void CGContextTranslateCTM(CGContextRef c, CGFloat x, CGFloat y);
CG_EXTERN void CGContextScaleCTM(CGContextRef c, CGFloat x, CGFloat y);
CG_EXTERN void CGContextRotateCTM(CGContextRef c, CGFloat angle);

CG_EXTERN void CGContextBeginPath(CGContextRef c);
CG_EXTERN void CGContextMoveToPoint(CGContextRef c, CGFloat x, CGFloat y);
CG_EXTERN void CGContextAddLineToPoint(CGContextRef c, CGFloat x, CGFloat y);
CG_EXTERN void CGContextAddQuadCurveToPoint(CGContextRef c, CGFloat cx,
                                            CGFloat cy, CGFloat x, CGFloat y);
CG_EXTERN void CGContextAddCurveToPoint(CGContextRef c, CGFloat c1x,
                                        CGFloat c1y, CGFloat c2x, CGFloat c2y,
                                        CGFloat x, CGFloat y);
CG_EXTERN void CGContextAddLines(CGContextRef c, const CGPoint *points,
                                 size_t count);
CG_EXTERN void CGContextAddRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextAddEllipseInRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextAddArc(CGContextRef c, CGFloat x, CGFloat y,
                               CGFloat radius, CGFloat startAngle,
                               CGFloat endAngle, int clockwise);
CG_EXTERN void CGContextAddArcToPoint(CGContextRef c, CGFloat x1, CGFloat y1,
                                      CGFloat x2, CGFloat y2, CGFloat radius);
CG_EXTERN void CGContextAddPath(CGContextRef c, CGPathRef path);
CG_EXTERN void CGContextClosePath(CGContextRef c);
CG_EXTERN bool CGContextIsPathEmpty(CGContextRef c);
CG_EXTERN CGRect CGContextGetPathBoundingBox(CGContextRef c);

CG_EXTERN void CGContextClip(CGContextRef c);
CG_EXTERN void CGContextClipToRect(CGContextRef c, CGRect rect);
CG_EXTERN CGRect CGContextGetClipBoundingBox(CGContextRef c);

// These would paint. They only clear the path.
CG_EXTERN void CGContextDrawPath(CGContextRef c, CGPathDrawingMode mode);
CG_EXTERN void CGContextFillPath(CGContextRef c);
CG_EXTERN void CGContextEOFillPath(CGContextRef c);
CG_EXTERN void CGContextStrokePath(CGContextRef c);
CG_EXTERN void CGContextFillRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextStrokeRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextClearRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextFillEllipseInRect(CGContextRef c, CGRect rect);
CG_EXTERN void CGContextStrokeEllipseInRect(CGContextRef c, CGRect rect);

// These would change only pixels, so they have no effect.
CG_EXTERN void CGContextDrawImage(CGContextRef c, CGRect rect,
                                  CGImageRef image);
CG_EXTERN void CGContextSetAlpha(CGContextRef c, CGFloat alpha);
CG_EXTERN void CGContextSetLineWidth(CGContextRef c, CGFloat width);
CG_EXTERN void CGContextSetLineCap(CGContextRef c, CGLineCap cap);
CG_EXTERN void CGContextSetLineJoin(CGContextRef c, CGLineJoin join);
CG_EXTERN void CGContextSetLineDash(CGContextRef c, CGFloat phase,
                                    const CGFloat *lengths, size_t count);
CG_EXTERN void CGContextSetFillColorWithColor(CGContextRef c, CGColorRef color);
CG_EXTERN void CGContextSetStrokeColorWithColor(CGContextRef c,
                                                CGColorRef color);
CG_EXTERN void CGContextSetRGBFillColor(CGContextRef c, CGFloat red,
                                        CGFloat green, CGFloat blue,
                                        CGFloat alpha);
CG_EXTERN void CGContextSetRGBStrokeColor(CGContextRef c, CGFloat red,
                                          CGFloat green, CGFloat blue,
                                          CGFloat alpha);
CG_EXTERN void CGContextSetShadow(CGContextRef c, CGSize offset, CGFloat blur);
CG_EXTERN void CGContextSetShadowWithColor(CGContextRef c, CGSize offset,
                                           CGFloat blur, CGColorRef color);

CF_IMPLICIT_BRIDGING_DISABLED
