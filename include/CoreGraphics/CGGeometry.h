// Points, sizes and rectangles. A rectangle with a negative width or height is
// the same as its standard form, which covers the same area.
#pragma once

#include <CoreGraphics/CGBase.h>

typedef struct CG_BOXABLE CGPoint {
  CGFloat x, y;
} CGPoint;

typedef struct CG_BOXABLE CGSize {
  CGFloat width, height;
} CGSize;

#define CGVECTOR_DEFINED 1
typedef struct CG_BOXABLE CGVector {
  CGFloat dx, dy;
} CGVector;

typedef struct CG_BOXABLE CGRect {
  CGPoint origin;
  CGSize size;
} CGRect;

typedef enum CGRectEdge {
  CGRectMinXEdge,
  CGRectMinYEdge,
  CGRectMaxXEdge,
  CGRectMaxYEdge,
} CGRectEdge;

CG_EXTERN const CGPoint CGPointZero;
CG_EXTERN const CGSize CGSizeZero;
CG_EXTERN const CGRect CGRectZero;
/// No rectangle at all, such as the intersection of two that are apart.
CG_EXTERN const CGRect CGRectNull;
CG_EXTERN const CGRect CGRectInfinite;

CG_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y) {
  CGPoint point = {x, y};
  return point;
}

CG_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height) {
  CGSize size = {width, height};
  return size;
}

CG_INLINE CGVector CGVectorMake(CGFloat dx, CGFloat dy) {
  CGVector vector = {dx, dy};
  return vector;
}

CG_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width,
                            CGFloat height) {
  CGRect rect = {{x, y}, {width, height}};
  return rect;
}

CG_EXTERN CGFloat CGRectGetMinX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMinY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxY(CGRect rect);
CG_EXTERN CGFloat CGRectGetWidth(CGRect rect);
CG_EXTERN CGFloat CGRectGetHeight(CGRect rect);

CG_EXTERN bool CGPointEqualToPoint(CGPoint first, CGPoint second);
CG_EXTERN bool CGSizeEqualToSize(CGSize first, CGSize second);
CG_EXTERN bool CGRectEqualToRect(CGRect first, CGRect second);
CG_EXTERN bool CGRectIsEmpty(CGRect rect);
CG_EXTERN bool CGRectIsNull(CGRect rect);
CG_EXTERN bool CGRectIsInfinite(CGRect rect);
/// A point on the greatest x or y is outside.
CG_EXTERN bool CGRectContainsPoint(CGRect rect, CGPoint point);
CG_EXTERN bool CGRectContainsRect(CGRect outer, CGRect inner);
CG_EXTERN bool CGRectIntersectsRect(CGRect first, CGRect second);

CG_EXTERN CGRect CGRectStandardize(CGRect rect);
CG_EXTERN CGRect CGRectIntegral(CGRect rect);
CG_EXTERN CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectUnion(CGRect first, CGRect second);
CG_EXTERN CGRect CGRectIntersection(CGRect first, CGRect second);
CG_EXTERN void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder,
                            CGFloat amount, CGRectEdge edge);

// The dictionaries have the keys X, Y, Width and Height.
struct __CFDictionary;
CG_EXTERN const struct __CFDictionary *
CGPointCreateDictionaryRepresentation(CGPoint point);
CG_EXTERN const struct __CFDictionary *
CGSizeCreateDictionaryRepresentation(CGSize size);
CG_EXTERN const struct __CFDictionary *
CGRectCreateDictionaryRepresentation(CGRect rect);
CG_EXTERN bool
CGPointMakeWithDictionaryRepresentation(const struct __CFDictionary *dictionary,
                                        CGPoint *point);
CG_EXTERN bool
CGSizeMakeWithDictionaryRepresentation(const struct __CFDictionary *dictionary,
                                       CGSize *size);
CG_EXTERN bool
CGRectMakeWithDictionaryRepresentation(const struct __CFDictionary *dictionary,
                                       CGRect *rect);
