#import <QuartzCore/CATransform3D.h>

const CATransform3D CATransform3DIdentity = {1, 0, 0, 0, 0, 1, 0, 0,
                                             0, 0, 1, 0, 0, 0, 0, 1};

bool CATransform3DEqualToTransform(CATransform3D a, CATransform3D b) {
  CGFloat first[16], second[16];
  memcpy(first, &a, sizeof first);
  memcpy(second, &b, sizeof second);
  for (int i = 0; i < 16; i++)
    if (first[i] != second[i])
      return false;
  return true;
}

bool CATransform3DIsIdentity(CATransform3D t) {
  return CATransform3DEqualToTransform(t, CATransform3DIdentity);
}

CATransform3D CATransform3DConcat(CATransform3D a, CATransform3D b) {
  CGFloat first[4][4], second[4][4], product[4][4] = {{0}};
  memcpy(first, &a, sizeof first);
  memcpy(second, &b, sizeof second);
  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 4; column++)
      for (int i = 0; i < 4; i++)
        product[row][column] += first[row][i] * second[i][column];
  memcpy(&a, product, sizeof a);
  return a;
}

CATransform3D CATransform3DMakeTranslation(CGFloat x, CGFloat y, CGFloat z) {
  return (CATransform3D){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1};
}
CATransform3D CATransform3DMakeScale(CGFloat x, CGFloat y, CGFloat z) {
  return (CATransform3D){x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1};
}

CATransform3D CATransform3DMakeRotation(CGFloat angle, CGFloat x, CGFloat y,
                                        CGFloat z) {
  CATransform3D t = CATransform3DIdentity;
  CGFloat length = sqrt(x * x + y * y + z * z);
  if (!length)
    return t;
  x /= length;
  y /= length;
  z /= length;
  CGFloat c = cos(angle), s = sin(angle), k = 1 - c;
  t.m11 = x * x + (1 - x * x) * c;
  t.m12 = x * y * k + z * s;
  t.m13 = x * z * k - y * s;
  t.m21 = x * y * k - z * s;
  t.m22 = y * y + (1 - y * y) * c;
  t.m23 = y * z * k + x * s;
  t.m31 = x * z * k + y * s;
  t.m32 = y * z * k - x * s;
  t.m33 = z * z + (1 - z * z) * c;
  return t;
}

CATransform3D CATransform3DTranslate(CATransform3D t, CGFloat x, CGFloat y,
                                     CGFloat z) {
  return CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), t);
}
CATransform3D CATransform3DScale(CATransform3D t, CGFloat x, CGFloat y,
                                 CGFloat z) {
  return CATransform3DConcat(CATransform3DMakeScale(x, y, z), t);
}
CATransform3D CATransform3DRotate(CATransform3D t, CGFloat angle, CGFloat x,
                                  CGFloat y, CGFloat z) {
  return CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t);
}

CATransform3D CATransform3DMakeAffineTransform(CGAffineTransform m) {
  return (CATransform3D){m.a, m.b, 0, 0, m.c,  m.d,  0, 0,
                         0,   0,   1, 0, m.tx, m.ty, 0, 1};
}
CGAffineTransform CATransform3DGetAffineTransform(CATransform3D t) {
  return CGAffineTransformMake(t.m11, t.m12, t.m21, t.m22, t.m41, t.m42);
}
bool CATransform3DIsAffine(CATransform3D t) {
  return CATransform3DEqualToTransform(
      t, CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t)));
}

@implementation NSValue (CATransform3D)
+ (NSValue *)valueWithCATransform3D:(CATransform3D)transform {
  return [self valueWithBytes:&transform objCType:@encode(CATransform3D)];
}
- (CATransform3D)CATransform3DValue {
  CATransform3D transform;
  [self getValue:&transform size:sizeof transform];
  return transform;
}
@end
