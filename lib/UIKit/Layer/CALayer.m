#import "Support/Support.h"

CFTimeInterval CACurrentMediaTime(void) {
  return NSProcessInfo.processInfo.systemUptime;
}

@implementation CALayer {
  NSMutableArray<CALayer *> *_children;
  id _background, _border, _shadow;
}

+ (instancetype)layer {
  return [self new];
}

- (instancetype)init {
  if ((self = [super init])) {
    _children = [NSMutableArray new];
    _anchorPoint = CGPointMake(0.5, 0.5);
    _affineTransform = CGAffineTransformIdentity;
    _opacity = 1;
    _contentsScale = 1;
    _shadowRadius = 3;
    _shadowOffset = CGSizeMake(0, -3);
    _border = _shadow = UIColor.blackColor;
  }
  return self;
}

- (CGColorRef)backgroundColor {
  return (__bridge CGColorRef)_background;
}
- (void)setBackgroundColor:(CGColorRef)color {
  _background = (__bridge id)color;
}
- (CGColorRef)borderColor {
  return (__bridge CGColorRef)_border;
}
- (void)setBorderColor:(CGColorRef)color {
  _border = (__bridge id)color;
}
- (CGColorRef)shadowColor {
  return (__bridge CGColorRef)_shadow;
}
- (void)setShadowColor:(CGColorRef)color {
  _shadow = (__bridge id)color;
}

/// The bounds about the anchor point, transformed.
static CGRect extent(CALayer *layer) {
  CGSize size = layer->_bounds.size;
  CGRect rect =
      CGRectMake(-layer->_anchorPoint.x * size.width,
                 -layer->_anchorPoint.y * size.height, size.width, size.height);
  return CGAffineTransformIsIdentity(layer->_affineTransform)
             ? rect
             : CGRectApplyAffineTransform(rect, layer->_affineTransform);
}

- (CGRect)frame {
  return CGRectOffset(extent(self), _position.x, _position.y);
}

- (void)setFrame:(CGRect)frame {
  frame = CGRectStandardize(frame);
  CGSize size = CGSizeApplyAffineTransform(
      frame.size, CGAffineTransformInvert(_affineTransform));
  self.bounds = (CGRect){_bounds.origin, {fabs(size.width), fabs(size.height)}};
  self.position =
      CGPointMake(frame.origin.x + _anchorPoint.x * frame.size.width,
                  frame.origin.y + _anchorPoint.y * frame.size.height);
}

- (NSArray *)sublayers {
  return _children.count ? [_children copy] : nil;
}
- (void)addSublayer:(CALayer *)layer {
  [self insertSublayer:layer atIndex:UINT_MAX];
}

- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index {
  if (!layer)
    return;
  for (CALayer *each = self; each; each = each->_superlayer)
    if (each == layer)
      raiseException(@"CALayerInvalid",
                     @"layer %@ is a part of cycle in its layer tree", layer);
  [layer removeFromSuperlayer];
  [_children insertObject:layer atIndex:MIN(index, _children.count)];
  layer->_superlayer = self;
}

- (void)removeFromSuperlayer {
  CALayer *parent = _superlayer;
  _superlayer = nil;
  if (parent)
    [parent->_children removeObjectIdenticalTo:self];
}

- (BOOL)containsPoint:(CGPoint)point {
  return CGRectContainsPoint(_bounds, point);
}

static CGAffineTransform toRoot(CALayer *layer) {
  CGAffineTransform all = CGAffineTransformIdentity;
  for (; layer; layer = layer->_superlayer) {
    CGRect bounds = layer->_bounds;
    all.tx -= bounds.origin.x + layer->_anchorPoint.x * bounds.size.width;
    all.ty -= bounds.origin.y + layer->_anchorPoint.y * bounds.size.height;
    all = CGAffineTransformConcat(all, layer->_affineTransform);
    all.tx += layer->_position.x;
    all.ty += layer->_position.y;
  }
  return all;
}

static CGAffineTransform between(CALayer *from, CALayer *to) {
  return CGAffineTransformConcat(toRoot(from),
                                 CGAffineTransformInvert(toRoot(to)));
}

- (CGPoint)convertPoint:(CGPoint)point toLayer:(CALayer *)layer {
  return CGPointApplyAffineTransform(point, between(self, layer));
}
- (CGPoint)convertPoint:(CGPoint)point fromLayer:(CALayer *)layer {
  return CGPointApplyAffineTransform(point, between(layer, self));
}
- (CGRect)convertRect:(CGRect)rect toLayer:(CALayer *)layer {
  return CGRectApplyAffineTransform(rect, between(self, layer));
}
- (CGRect)convertRect:(CGRect)rect fromLayer:(CALayer *)layer {
  return CGRectApplyAffineTransform(rect, between(layer, self));
}
@end
