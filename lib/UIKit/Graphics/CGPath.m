#import "Graphics.h"

typedef struct {
  /// As wide as a coordinate, so that the bytes have no padding.
  long type;
  CGPoint points[3];
} Step;

static int pointCount(const Step *step) {
  return step->type == kCGPathElementCloseSubpath ? 0 : (int)MAX(1, step->type);
}

@interface _CGPath : NSObject <NSCopying> {
@public
  NSMutableData *_steps;
  CGPoint _start, _current;
}
@end

@implementation _CGPath
- (BOOL)isEqual:(_CGPath *)other {
  return [other isKindOfClass:_CGPath.class] && [_steps isEqual:other->_steps];
}
- (id)copyWithZone:(NSZone *)zone {
  return CFBridgingRelease(CGPathCreateCopy((__bridge CGPathRef)self));
}
- (NSUInteger)hash {
  return _steps.length;
}
@end

static _CGPath *objectOf(CGPathRef path) { return (__bridge _CGPath *)path; }

static size_t stepCount(CGPathRef path) {
  return path ? objectOf(path)->_steps.length / sizeof(Step) : 0;
}
static Step stepAt(CGPathRef path, size_t index) {
  return ((const Step *)objectOf(path)->_steps.bytes)[index];
}

static void append(CGMutablePathRef path, const CGAffineTransform *m,
                   Step step) {
  if (!path || (step.type != kCGPathElementMoveToPoint && CGPathIsEmpty(path)))
    return;
  _CGPath *object = objectOf(path);
  object->_current = object->_start;
  for (int i = 0; i < pointCount(&step); i++)
    object->_current = step.points[i] =
        m ? CGPointApplyAffineTransform(step.points[i], *m) : step.points[i];
  if (step.type == kCGPathElementMoveToPoint)
    object->_start = object->_current;
  [object->_steps appendBytes:&step length:sizeof step];
}

#pragma mark Making

CGMutablePathRef CGPathCreateMutable(void) {
  _CGPath *path = [_CGPath new];
  path->_steps = [NSMutableData new];
  return (__bridge_retained CGMutablePathRef)path;
}

CGPathRef CGPathCreateCopyByTransformingPath(CGPathRef path,
                                             const CGAffineTransform *m) {
  CGMutablePathRef copy = path ? CGPathCreateMutable() : NULL;
  CGPathAddPath(copy, m, path);
  return copy;
}
CGPathRef CGPathCreateCopy(CGPathRef path) {
  return CGPathCreateCopyByTransformingPath(path, NULL);
}
CGMutablePathRef CGPathCreateMutableCopy(CGPathRef path) {
  return (CGMutablePathRef)CGPathCreateCopy(path);
}

CGPathRef CGPathCreateWithRect(CGRect rect, const CGAffineTransform *m) {
  CGMutablePathRef path = CGPathCreateMutable();
  CGPathAddRect(path, m, rect);
  return path;
}

CGPathRef CGPathCreateWithEllipseInRect(CGRect rect,
                                        const CGAffineTransform *m) {
  CGMutablePathRef path = CGPathCreateMutable();
  CGPathAddEllipseInRect(path, m, rect);
  return path;
}

CGPathRef CGPathRetain(CGPathRef path) { return retainUnlessNull(path); }
void CGPathRelease(CGPathRef path) { releaseUnlessNull(path); }

#pragma mark Adding

void CGPathMoveToPoint(CGMutablePathRef path, const CGAffineTransform *m,
                       CGFloat x, CGFloat y) {
  append(path, m, (Step){kCGPathElementMoveToPoint, {{x, y}}});
}
void CGPathAddLineToPoint(CGMutablePathRef path, const CGAffineTransform *m,
                          CGFloat x, CGFloat y) {
  append(path, m, (Step){kCGPathElementAddLineToPoint, {{x, y}}});
}
void CGPathAddQuadCurveToPoint(CGMutablePathRef path,
                               const CGAffineTransform *m, CGFloat cx,
                               CGFloat cy, CGFloat x, CGFloat y) {
  append(path, m,
         (Step){kCGPathElementAddQuadCurveToPoint, {{cx, cy}, {x, y}}});
}
void CGPathAddCurveToPoint(CGMutablePathRef path, const CGAffineTransform *m,
                           CGFloat c1x, CGFloat c1y, CGFloat c2x, CGFloat c2y,
                           CGFloat x, CGFloat y) {
  append(
      path, m,
      (Step){kCGPathElementAddCurveToPoint, {{c1x, c1y}, {c2x, c2y}, {x, y}}});
}
void CGPathCloseSubpath(CGMutablePathRef path) {
  append(path, NULL, (Step){.type = kCGPathElementCloseSubpath});
}

void CGPathAddPath(CGMutablePathRef path, const CGAffineTransform *m,
                   CGPathRef other) {
  for (size_t i = 0, count = stepCount(other); i < count; i++)
    append(path, m, stepAt(other, i));
}

void CGPathAddLines(CGMutablePathRef path, const CGAffineTransform *m,
                    const CGPoint *points, size_t count) {
  for (size_t i = 0; i < count; i++)
    (i ? CGPathAddLineToPoint : CGPathMoveToPoint)(path, m, points[i].x,
                                                   points[i].y);
}

void CGPathAddRect(CGMutablePathRef path, const CGAffineTransform *m,
                   CGRect rect) {
  CGFloat left = CGRectGetMinX(rect), right = CGRectGetMaxX(rect);
  CGFloat top = CGRectGetMinY(rect), bottom = CGRectGetMaxY(rect);
  CGPoint corners[] = {
      {left, top}, {right, top}, {right, bottom}, {left, bottom}};
  CGPathAddLines(path, m, corners, 4);
  CGPathCloseSubpath(path);
}

/// Exact at the quarter turns, so that a circle's bounds are.
static CGPoint direction(CGFloat angle) {
  CGFloat x = cos(angle), y = sin(angle);
  return CGPointMake(fabs(x) < 1e-14 ? 0 : x, fabs(y) < 1e-14 ? 0 : y);
}

/// Continues along the unit circle, with a curve for each quarter turn.
static void addUnitArc(CGMutablePathRef path, CGAffineTransform m,
                       CGFloat angle, CGFloat sweep) {
  if (!isfinite(sweep))
    return;
  // Further whole turns would only retrace it.
  if (fabs(sweep) > 4 * M_PI)
    sweep = copysign(2 * M_PI, sweep) + fmod(sweep, 2 * M_PI);
  while (fabs(sweep) > 1e-12) {
    CGFloat part = clamped(sweep, -M_PI_2, M_PI_2),
            reach = 4 * tan(part / 4) / 3;
    CGPoint from = direction(angle), to = direction(angle + part);
    CGPathAddCurveToPoint(path, &m, from.x - reach * from.y,
                          from.y + reach * from.x, to.x + reach * to.y,
                          to.y - reach * to.x, to.x, to.y);
    angle += part;
    sweep -= part;
  }
}

static CGAffineTransform followedBy(CGAffineTransform first,
                                    const CGAffineTransform *m) {
  return m ? CGAffineTransformConcat(first, *m) : first;
}

void CGPathAddEllipseInRect(CGMutablePathRef path, const CGAffineTransform *m,
                            CGRect rect) {
  CGAffineTransform unit =
      followedBy(CGAffineTransformMake(
                     CGRectGetWidth(rect) / 2, 0, 0, CGRectGetHeight(rect) / 2,
                     CGRectGetMidX(rect), CGRectGetMidY(rect)),
                 m);
  CGPathMoveToPoint(path, &unit, 1, 0);
  addUnitArc(path, unit, 0, 2 * M_PI);
  CGPathCloseSubpath(path);
}

void CGPathAddArc(CGMutablePathRef path, const CGAffineTransform *m, CGFloat x,
                  CGFloat y, CGFloat radius, CGFloat startAngle,
                  CGFloat endAngle, bool clockwise) {
  CGAffineTransform unit =
      followedBy(CGAffineTransformMake(radius, 0, 0, radius, x, y), m);
  CGPoint start = direction(startAngle);
  (CGPathIsEmpty(path) ? CGPathMoveToPoint
                       : CGPathAddLineToPoint)(path, &unit, start.x, start.y);
  CGFloat sweep = clockwise ? startAngle - endAngle : endAngle - startAngle;
  if (sweep < 0)
    sweep = fmod(sweep, 2 * M_PI) + 2 * M_PI;
  addUnitArc(path, unit, startAngle, clockwise ? -sweep : sweep);
}

void CGPathAddArcToPoint(CGMutablePathRef path, const CGAffineTransform *m,
                         CGFloat x1, CGFloat y1, CGFloat x2, CGFloat y2,
                         CGFloat radius) {
  CGPoint from = CGPathGetCurrentPoint(path);
  if (m)
    from = CGPointApplyAffineTransform(from, CGAffineTransformInvert(*m));
  CGFloat heading = atan2(y1 - from.y, x1 - from.x);
  CGFloat turn = remainder(atan2(y2 - y1, x2 - x1) - heading, 2 * M_PI);
  if (radius <= 0 || fabs(sin(turn)) < 1e-12 || CGPathIsEmpty(path)) {
    CGPathAddLineToPoint(path, m, x1, y1);
    return;
  }
  // The arc begins this far before the corner, and its centre is to one side.
  CGFloat before = radius * fabs(tan(turn / 2)),
          start = heading - copysign(M_PI_2, turn);
  CGPoint along = direction(heading), outwards = direction(start);
  CGPathAddArc(path, m, x1 - before * along.x - radius * outwards.x,
               y1 - before * along.y - radius * outwards.y, radius, start,
               start + turn, turn < 0);
}

#pragma mark Asking

bool CGPathIsEmpty(CGPathRef path) { return !stepCount(path); }
bool CGPathEqualToPath(CGPathRef a, CGPathRef b) {
  return a == b || [objectOf(a) isEqual:objectOf(b)];
}
CGPoint CGPathGetCurrentPoint(CGPathRef path) {
  return path ? objectOf(path)->_current : CGPointZero;
}

void CGPathApply(CGPathRef path, void *info, CGPathApplierFunction function) {
  for (size_t i = 0; i < stepCount(path); i++) {
    Step step = stepAt(path, i);
    CGPathElement element = {(CGPathElementType)step.type, step.points};
    function(info, &element);
  }
}

static CGRect including(CGRect box, CGPoint point) {
  return CGRectUnion(box, (CGRect){point, CGSizeZero});
}

CGRect CGPathGetBoundingBox(CGPathRef path) {
  CGRect box = CGRectNull;
  for (size_t i = 0; i < stepCount(path); i++) {
    Step step = stepAt(path, i);
    for (int j = 0; j < pointCount(&step); j++)
      box = including(box, step.points[j]);
  }
  return box;
}

/// De Casteljau's construction.
static CGPoint pointAlong(CGPoint from, Step step, CGFloat t) {
  CGPoint p[] = {from, step.points[0], step.points[1], step.points[2]};
  for (int count = pointCount(&step); count > 0; count--)
    for (int i = 0; i < count; i++)
      p[i] = CGPointMake(p[i].x + t * (p[i + 1].x - p[i].x),
                         p[i].y + t * (p[i + 1].y - p[i].y));
  return p[0];
}

/// Visits the outline as straight lines, with every subpath closed.
static void flatten(CGPathRef path, void (^line)(CGPoint from, CGPoint to)) {
  enum { LinesPerCurve = 256 };
  if (CGPathIsEmpty(path))
    return;
  CGPoint start = stepAt(path, 0).points[0], current = start;
  for (size_t i = 0; i < stepCount(path); i++) {
    Step step = stepAt(path, i);
    if (step.type == kCGPathElementMoveToPoint ||
        step.type == kCGPathElementCloseSubpath) {
      line(current, start);
      current = start = pointCount(&step) ? step.points[0] : start;
      continue;
    }
    CGPoint from = current, end = step.points[pointCount(&step) - 1];
    for (int j = 1, lines = pointCount(&step) > 1 ? LinesPerCurve : 1;
         j <= lines; j++) {
      CGPoint next =
          j == lines ? end : pointAlong(from, step, (CGFloat)j / lines);
      line(current, next);
      current = next;
    }
  }
  line(current, start);
}

CGRect CGPathGetPathBoundingBox(CGPathRef path) {
  __block CGRect box = CGRectNull;
  flatten(path, ^(__unused CGPoint from, CGPoint to) {
    box = including(box, to);
  });
  return box;
}

bool CGPathContainsPoint(CGPathRef path, const CGAffineTransform *m,
                         CGPoint point, bool evenOdd) {
  if (m)
    point = CGPointApplyAffineTransform(point, *m);
  __block long winding = 0;
  __block bool isOnEdge = false;
  flatten(path, ^(CGPoint from, CGPoint to) {
    CGFloat side = (to.x - from.x) * (point.y - from.y) -
                   (to.y - from.y) * (point.x - from.x);
    isOnEdge |= side == 0 && (point.x - from.x) * (point.x - to.x) <= 0 &&
                (point.y - from.y) * (point.y - to.y) <= 0;
    if (from.y <= point.y && to.y > point.y && side > 0)
      winding++;
    else if (from.y > point.y && to.y <= point.y && side < 0)
      winding--;
  });
  return isOnEdge || (evenOdd ? winding % 2 : winding);
}
