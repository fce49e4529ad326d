#include <CoreGraphics/CGAffineTransform.h>
#include <math.h>

using Transform = CGAffineTransform;

const Transform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

static CGFloat determinantOf(Transform t) { return t.a * t.d - t.b * t.c; }

Transform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty) {
  return {1, 0, 0, 1, tx, ty};
}

Transform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy) {
  return {sx, 0, 0, sy, 0, 0};
}

Transform CGAffineTransformMakeRotation(CGFloat radians) {
  CGFloat sine = sin(radians), cosine = cos(radians);
  return {cosine, sine, -sine, cosine, 0, 0};
}

Transform
CGAffineTransformMakeWithComponents(CGAffineTransformComponents components) {
  auto [scale, shear, rotation, translation] = components;
  Transform t = CGAffineTransformConcat(
      {scale.width, 0, shear * scale.height, scale.height, 0, 0},
      CGAffineTransformMakeRotation(rotation));
  return {t.a, t.b, t.c, t.d, translation.dx, translation.dy};
}

CGAffineTransformComponents CGAffineTransformDecompose(Transform t) {
  // A reflection goes to the horizontal scale.
  CGFloat sign = determinantOf(t) < 0 ? -1 : 1;
  CGFloat rotation =
      t.a == 0 && t.b == 0 ? atan2(-t.c, t.d) : atan2(sign * t.b, sign * t.a);
  Transform upright =
      CGAffineTransformConcat(t, CGAffineTransformMakeRotation(-rotation));
  return {{upright.a, upright.d},
          upright.d == 0 ? 0 : upright.c / upright.d,
          rotation,
          {t.tx, t.ty}};
}

Transform CGAffineTransformConcat(Transform first, Transform second) {
  CGSize x = CGSizeApplyAffineTransform({first.a, first.b}, second);
  CGSize y = CGSizeApplyAffineTransform({first.c, first.d}, second);
  CGPoint origin = CGPointApplyAffineTransform({first.tx, first.ty}, second);
  return {x.width, x.height, y.width, y.height, origin.x, origin.y};
}

Transform CGAffineTransformTranslate(Transform t, CGFloat tx, CGFloat ty) {
  return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), t);
}

Transform CGAffineTransformScale(Transform t, CGFloat sx, CGFloat sy) {
  return {t.a * sx, t.b * sx, t.c * sy, t.d * sy, t.tx, t.ty};
}

Transform CGAffineTransformRotate(Transform t, CGFloat radians) {
  return CGAffineTransformConcat(CGAffineTransformMakeRotation(radians), t);
}

Transform CGAffineTransformInvert(Transform t) {
  CGFloat determinant = determinantOf(t);
  if (determinant == 0)
    return t;
  return {t.d / determinant,
          -t.b / determinant,
          -t.c / determinant,
          t.a / determinant,
          (t.c * t.ty - t.d * t.tx) / determinant,
          (t.b * t.tx - t.a * t.ty) / determinant};
}

bool CGAffineTransformIsIdentity(Transform t) {
  return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity);
}

bool CGAffineTransformEqualToTransform(Transform s, Transform t) {
  return s.a == t.a && s.b == t.b && s.c == t.c && s.d == t.d && s.tx == t.tx &&
         s.ty == t.ty;
}

CGPoint CGPointApplyAffineTransform(CGPoint p, Transform t) {
  return {t.a * p.x + t.c * p.y + t.tx, t.b * p.x + t.d * p.y + t.ty};
}

CGSize CGSizeApplyAffineTransform(CGSize s, Transform t) {
  return {t.a * s.width + t.c * s.height, t.b * s.width + t.d * s.height};
}

CGRect CGRectApplyAffineTransform(CGRect rect, Transform t) {
  if (CGRectIsNull(rect) || CGRectIsInfinite(rect))
    return rect;
  CGPoint corner = CGPointApplyAffineTransform(rect.origin, t);
  CGSize u = CGSizeApplyAffineTransform({rect.size.width, 0}, t);
  CGSize v = CGSizeApplyAffineTransform({0, rect.size.height}, t);
  return {{corner.x + fmin(u.width, 0) + fmin(v.width, 0),
           corner.y + fmin(u.height, 0) + fmin(v.height, 0)},
          {fabs(u.width) + fabs(v.width), fabs(u.height) + fabs(v.height)}};
}
