#import "Graphics.h"

@implementation UIBezierPath {
  CGMutablePathRef _path;
}

- (instancetype)init {
  if ((self = [super init])) {
    _path = CGPathCreateMutable();
    _lineWidth = 1;
    _miterLimit = 10;
  }
  return self;
}

- (void)dealloc {
  CGPathRelease(_path);
}

+ (instancetype)bezierPath {
  return [self new];
}

+ (instancetype)bezierPathWithCGPath:(CGPathRef)path {
  UIBezierPath *made = [self new];
  made.CGPath = path;
  return made;
}

+ (instancetype)bezierPathWithRect:(CGRect)rect {
  UIBezierPath *made = [self new];
  CGPathAddRect(made->_path, NULL, rect);
  return made;
}

+ (instancetype)bezierPathWithOvalInRect:(CGRect)rect {
  UIBezierPath *made = [self new];
  CGPathAddEllipseInRect(made->_path, NULL, rect);
  return made;
}

+ (instancetype)bezierPathWithRoundedRect:(CGRect)rect
                             cornerRadius:(CGFloat)radius {
  return [self bezierPathWithRoundedRect:rect
                       byRoundingCorners:UIRectCornerAllCorners
                             cornerRadii:CGSizeMake(radius, radius)];
}

+ (instancetype)bezierPathWithRoundedRect:(CGRect)rect
                        byRoundingCorners:(UIRectCorner)corners
                              cornerRadii:(CGSize)radii {
  static const UIRectCorner clockwise[] = {
      UIRectCornerTopRight, UIRectCornerBottomRight, UIRectCornerBottomLeft,
      UIRectCornerTopLeft};
  UIBezierPath *made = [self new];
  CGFloat most = fmin(CGRectGetWidth(rect), CGRectGetHeight(rect)) / 2;
  for (int i = 0; i < 4; i++) {
    CGFloat radius = corners & clockwise[i] ? clamped(radii.width, 0, most) : 0;
    CGPathAddArc(
        made->_path, NULL,
        i < 2 ? CGRectGetMaxX(rect) - radius : CGRectGetMinX(rect) + radius,
        i % 3 ? CGRectGetMaxY(rect) - radius : CGRectGetMinY(rect) + radius,
        radius, (i - 1) * M_PI_2, i * M_PI_2, false);
  }
  [made closePath];
  return made;
}

+ (instancetype)bezierPathWithArcCenter:(CGPoint)center
                                 radius:(CGFloat)radius
                             startAngle:(CGFloat)start
                               endAngle:(CGFloat)end
                              clockwise:(BOOL)clockwise {
  UIBezierPath *made = [self new];
  [made addArcWithCenter:center
                  radius:radius
              startAngle:start
                endAngle:end
               clockwise:clockwise];
  return made;
}

- (id)copyWithZone:(NSZone *)zone {
  UIBezierPath *copy = [self.class bezierPathWithCGPath:_path];
  copy->_lineWidth = _lineWidth;
  copy->_miterLimit = _miterLimit;
  copy->_lineCapStyle = _lineCapStyle;
  copy->_lineJoinStyle = _lineJoinStyle;
  copy->_usesEvenOddFillRule = _usesEvenOddFillRule;
  return copy;
}

- (CGPathRef)CGPath {
  return CFAutorelease(CGPathCreateCopy(_path));
}

- (void)_replaceWith:(CGPathRef)path
           transform:(const CGAffineTransform *)transform {
  CGMutablePathRef old = _path;
  _path = CGPathCreateMutable();
  CGPathAddPath(_path, transform, path);
  CGPathRelease(old);
}

- (void)setCGPath:(CGPathRef)path {
  [self _replaceWith:path transform:NULL];
}
- (void)removeAllPoints {
  [self _replaceWith:NULL transform:NULL];
}
- (void)applyTransform:(CGAffineTransform)transform {
  [self _replaceWith:_path transform:&transform];
}
- (void)appendPath:(UIBezierPath *)path {
  CGPathAddPath(_path, NULL, path.CGPath);
}
- (void)moveToPoint:(CGPoint)point {
  CGPathMoveToPoint(_path, NULL, point.x, point.y);
}
- (void)addLineToPoint:(CGPoint)point {
  CGPathAddLineToPoint(_path, NULL, point.x, point.y);
}
- (void)addQuadCurveToPoint:(CGPoint)point controlPoint:(CGPoint)control {
  CGPathAddQuadCurveToPoint(_path, NULL, control.x, control.y, point.x,
                            point.y);
}
- (void)addCurveToPoint:(CGPoint)point
          controlPoint1:(CGPoint)first
          controlPoint2:(CGPoint)second {
  CGPathAddCurveToPoint(_path, NULL, first.x, first.y, second.x, second.y,
                        point.x, point.y);
}
- (void)addArcWithCenter:(CGPoint)center
                  radius:(CGFloat)radius
              startAngle:(CGFloat)start
                endAngle:(CGFloat)end
               clockwise:(BOOL)clockwise {
  // UIKit's y grows downwards.
  CGPathAddArc(_path, NULL, center.x, center.y, radius, start, end, !clockwise);
}
- (void)closePath {
  CGPathCloseSubpath(_path);
}

- (BOOL)isEmpty {
  return CGPathIsEmpty(_path);
}
- (CGRect)bounds {
  return CGPathGetBoundingBox(_path);
}
- (CGPoint)currentPoint {
  return CGPathGetCurrentPoint(_path);
}
- (BOOL)containsPoint:(CGPoint)point {
  return CGPathContainsPoint(_path, NULL, point, _usesEvenOddFillRule);
}

- (void)fill {
  CGContextFillPath(UIGraphicsGetCurrentContext());
}
- (void)stroke {
  CGContextStrokePath(UIGraphicsGetCurrentContext());
}
- (void)addClip {
  CGContextAddPath(UIGraphicsGetCurrentContext(), _path);
  CGContextClip(UIGraphicsGetCurrentContext());
}
@end
