#include <CoreGraphics/CGGeometry.h>
#include <math.h>

const CGPoint CGPointZero = {};
const CGSize CGSizeZero = {};
const CGRect CGRectZero = {};
const CGRect CGRectNull = {{INFINITY, INFINITY}, {0, 0}};
const CGRect CGRectInfinite = {{-CGFLOAT_MAX / 2, -CGFLOAT_MAX / 2},
                               {CGFLOAT_MAX, CGFLOAT_MAX}};

static CGRect rectWithEdges(CGFloat minX, CGFloat minY, CGFloat maxX,
                            CGFloat maxY) {
  return {{minX, minY}, {maxX - minX, maxY - minY}};
}

CGFloat CGRectGetMinX(CGRect r) { return r.origin.x + fmin(r.size.width, 0); }
CGFloat CGRectGetMidX(CGRect r) { return r.origin.x + r.size.width / 2; }
CGFloat CGRectGetMaxX(CGRect r) { return r.origin.x + fmax(r.size.width, 0); }
CGFloat CGRectGetMinY(CGRect r) { return r.origin.y + fmin(r.size.height, 0); }
CGFloat CGRectGetMidY(CGRect r) { return r.origin.y + r.size.height / 2; }
CGFloat CGRectGetMaxY(CGRect r) { return r.origin.y + fmax(r.size.height, 0); }
CGFloat CGRectGetWidth(CGRect r) { return fabs(r.size.width); }
CGFloat CGRectGetHeight(CGRect r) { return fabs(r.size.height); }

bool CGPointEqualToPoint(CGPoint first, CGPoint second) {
  return first.x == second.x && first.y == second.y;
}

bool CGSizeEqualToSize(CGSize first, CGSize second) {
  return first.width == second.width && first.height == second.height;
}

bool CGRectEqualToRect(CGRect first, CGRect second) {
  first = CGRectStandardize(first);
  second = CGRectStandardize(second);
  return CGPointEqualToPoint(first.origin, second.origin) &&
         CGSizeEqualToSize(first.size, second.size);
}

bool CGRectIsEmpty(CGRect rect) {
  return CGRectIsNull(rect) || rect.size.width == 0 || rect.size.height == 0;
}

bool CGRectIsNull(CGRect rect) {
  return rect.origin.x == INFINITY || rect.origin.y == INFINITY;
}

bool CGRectIsInfinite(CGRect rect) {
  return CGRectEqualToRect(rect, CGRectInfinite);
}

bool CGRectContainsPoint(CGRect rect, CGPoint point) {
  return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
         point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

bool CGRectContainsRect(CGRect outer, CGRect inner) {
  return CGRectIsNull(inner) || (CGRectGetMinX(outer) <= CGRectGetMinX(inner) &&
                                 CGRectGetMinY(outer) <= CGRectGetMinY(inner) &&
                                 CGRectGetMaxX(outer) >= CGRectGetMaxX(inner) &&
                                 CGRectGetMaxY(outer) >= CGRectGetMaxY(inner));
}

/// Whether two stretches of an axis, which exclude their ends, share a point.
/// One of no length stands for its start.
static bool overlap(CGFloat start, CGFloat length, CGFloat otherStart,
                    CGFloat otherLength) {
  return start == otherStart ||
         (start < otherStart ? otherStart < start + length
                             : start < otherStart + otherLength);
}

bool CGRectIntersectsRect(CGRect first, CGRect second) {
  CGRect a = CGRectStandardize(first), b = CGRectStandardize(second);
  return !CGRectIsNull(a) && !CGRectIsNull(b) &&
         overlap(a.origin.x, a.size.width, b.origin.x, b.size.width) &&
         overlap(a.origin.y, a.size.height, b.origin.y, b.size.height);
}

CGRect CGRectStandardize(CGRect rect) {
  if (CGRectIsNull(rect))
    return CGRectNull;
  return {{CGRectGetMinX(rect), CGRectGetMinY(rect)},
          {CGRectGetWidth(rect), CGRectGetHeight(rect)}};
}

CGRect CGRectIntegral(CGRect rect) {
  if (CGRectIsNull(rect))
    return rect;
  return rectWithEdges(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)),
                       ceil(CGRectGetMaxX(rect)), ceil(CGRectGetMaxY(rect)));
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
  if (CGRectIsNull(rect))
    return rect;
  rect = CGRectOffset(rect, dx, dy);
  rect.size.width -= 2 * dx;
  rect.size.height -= 2 * dy;
  return rect.size.width < 0 || rect.size.height < 0 ? CGRectNull : rect;
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) {
  if (CGRectIsNull(rect))
    return rect;
  rect = CGRectStandardize(rect);
  return {{rect.origin.x + dx, rect.origin.y + dy}, rect.size};
}

CGRect CGRectUnion(CGRect first, CGRect second) {
  if (CGRectIsNull(first))
    return second;
  if (CGRectIsNull(second))
    return first;
  return rectWithEdges(fmin(CGRectGetMinX(first), CGRectGetMinX(second)),
                       fmin(CGRectGetMinY(first), CGRectGetMinY(second)),
                       fmax(CGRectGetMaxX(first), CGRectGetMaxX(second)),
                       fmax(CGRectGetMaxY(first), CGRectGetMaxY(second)));
}

CGRect CGRectIntersection(CGRect first, CGRect second) {
  if (CGRectIsNull(first) || CGRectIsNull(second))
    return CGRectNull;
  CGRect common =
      rectWithEdges(fmax(CGRectGetMinX(first), CGRectGetMinX(second)),
                    fmax(CGRectGetMinY(first), CGRectGetMinY(second)),
                    fmin(CGRectGetMaxX(first), CGRectGetMaxX(second)),
                    fmin(CGRectGetMaxY(first), CGRectGetMaxY(second)));
  return common.size.width < 0 || common.size.height < 0 ? CGRectNull : common;
}

void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount,
                  CGRectEdge edge) {
  CGRect cut = CGRectStandardize(rect), rest = cut;
  if (!CGRectIsNull(rect)) {
    bool alongX = edge == CGRectMinXEdge || edge == CGRectMaxXEdge;
    auto start = alongX ? &CGPoint::x : &CGPoint::y;
    auto extent = alongX ? &CGSize::width : &CGSize::height;
    cut.size.*extent = fmin(fmax(amount, 0), rest.size.*extent);
    rest.size.*extent -= cut.size.*extent;
    if (edge == CGRectMinXEdge || edge == CGRectMinYEdge)
      rest.origin.*start += cut.size.*extent;
    else
      cut.origin.*start += rest.size.*extent;
  }
  if (slice)
    *slice = cut;
  if (remainder)
    *remainder = rest;
}
