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
