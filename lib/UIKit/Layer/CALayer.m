#import "Layer.h"

CALayerContentsGravity const kCAGravityCenter = @"center",
                             kCAGravityTop = @"top",
                             kCAGravityBottom = @"bottom",
                             kCAGravityLeft = @"left",
                             kCAGravityRight = @"right",
                             kCAGravityResize = @"resize",
                             kCAGravityResizeAspect = @"resizeAspect",
                             kCAGravityResizeAspectFill = @"resizeAspectFill";

static NSPointerArray *roots;
static BOOL commitIsScheduled;

@implementation CALayer {
  NSMutableArray<CALayer *> *_children;
  NSMutableDictionary<NSString *, id> *_otherValues;
  id _backgroundColorObject, _borderColorObject, _shadowColorObject,
      _shadowPathObject;
  BOOL _isRoot, _isLayoutDue, _isDisplayDue, _isLayingOut;
}
@synthesize beginTime = _beginTime, timeOffset = _timeOffset, speed = _speed,
            duration = _duration, repeatDuration = _repeatDuration,
            repeatCount = _repeatCount, autoreverses = _autoreverses,
            fillMode = _fillMode;

+ (instancetype)layer {
  return [self new];
}

- (instancetype)init {
  if ((self = [super init])) {
    _children = [NSMutableArray new];
    _anchorPoint = CGPointMake(0.5, 0.5);
    _transform = _sublayerTransform = CATransform3DIdentity;
    _contentsRect = _contentsCenter = CGRectMake(0, 0, 1, 1);
    _contentsGravity = kCAGravityResize;
    _contentsScale = _rasterizationScale = _opacity = _speed = 1;
    _maskedCorners = 15;
    _doubleSided = _allowsGroupOpacity = YES;
    _shadowRadius = 3;
    _shadowOffset = CGSizeMake(0, -3);
    _borderColorObject = _shadowColorObject = UIColor.blackColor;
    _duration = INFINITY;
    _fillMode = kCAFillModeRemoved;
  }
  return self;
}

ANIMATABLE(CGPoint, position, Position)
ANIMATABLE(CGPoint, anchorPoint, AnchorPoint)
ANIMATABLE(CATransform3D, transform, Transform)
ANIMATABLE(CGFloat, zPosition, ZPosition)
ANIMATABLE(CGFloat, cornerRadius, CornerRadius)
ANIMATABLE(CGFloat, borderWidth, BorderWidth)
ANIMATABLE(CGFloat, shadowRadius, ShadowRadius)
ANIMATABLE(CGSize, shadowOffset, ShadowOffset)
ANIMATABLE(float, shadowOpacity, ShadowOpacity)
ANIMATABLE(float, opacity, Opacity)

ANIMATABLE_REFERENCE(CGColorRef, backgroundColor, BackgroundColor)
ANIMATABLE_REFERENCE(CGColorRef, borderColor, BorderColor)
ANIMATABLE_REFERENCE(CGColorRef, shadowColor, ShadowColor)
ANIMATABLE_REFERENCE(CGPathRef, shadowPath, ShadowPath)

- (void)setHidden:(BOOL)hidden {
  if (hidden == _hidden)
    return;
  id<CAAction> action = [self _actionBeforeChanging:@"hidden"];
  _hidden = hidden;
  [action runActionForKey:@"hidden" object:self arguments:nil];
  // What was hidden has yet to be displayed.
  [self _scheduleCommit];
}

- (void)setBeginTime:(CFTimeInterval)time {
  _beginTime = time;
  [self _rescheduleAnimations];
}
- (void)setTimeOffset:(CFTimeInterval)offset {
  _timeOffset = offset;
  [self _rescheduleAnimations];
}
- (void)setSpeed:(float)speed {
  _speed = speed;
  [self _rescheduleAnimations];
}

- (id)valueForUndefinedKey:(NSString *)key {
  return _otherValues[key];
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  _otherValues = _otherValues ?: [NSMutableDictionary new];
  _otherValues[key] = value;
}

#pragma mark Geometry

- (void)setBounds:(CGRect)bounds {
  if (!memcmp(&bounds, &_bounds, sizeof bounds))
    return;
  id<CAAction> action = [self _actionBeforeChanging:@"bounds"];
  _bounds = bounds;
  [action runActionForKey:@"bounds" object:self arguments:nil];
  [self setNeedsLayout];
  if (_needsDisplayOnBoundsChange)
    [self setNeedsDisplay];
}

- (CGAffineTransform)affineTransform {
  return CATransform3DGetAffineTransform(_transform);
}
- (void)setAffineTransform:(CGAffineTransform)transform {
  self.transform = CATransform3DMakeAffineTransform(transform);
}

- (CGRect)frame {
  CGSize size = _bounds.size;
  CGRect aboutAnchor =
      CGRectMake(-_anchorPoint.x * size.width, -_anchorPoint.y * size.height,
                 size.width, size.height);
  if (!CATransform3DIsIdentity(_transform))
    aboutAnchor = CGRectApplyAffineTransform(aboutAnchor, self.affineTransform);
  return CGRectOffset(aboutAnchor, _position.x, _position.y);
}

- (void)setFrame:(CGRect)frame {
  frame = CGRectStandardize(frame);
  CGSize size = CGSizeApplyAffineTransform(
      frame.size, CGAffineTransformInvert(self.affineTransform));
  self.position =
      CGPointMake(frame.origin.x + _anchorPoint.x * frame.size.width,
                  frame.origin.y + _anchorPoint.y * frame.size.height);
  self.bounds = (CGRect){_bounds.origin, {fabs(size.width), fabs(size.height)}};
}

- (BOOL)containsPoint:(CGPoint)point {
  return CGRectContainsPoint(_bounds, point);
}

- (CALayer *)hitTest:(CGPoint)point {
  point = [self convertPoint:point fromLayer:_superlayer];
  BOOL isInside = [self containsPoint:point];
  if (_hidden || (_masksToBounds && !isInside))
    return nil;
  for (CALayer *child in _children.reverseObjectEnumerator) {
    CALayer *hit = [child hitTest:point];
    if (hit)
      return hit;
  }
  return isInside ? self : nil;
}

static CGAffineTransform toRoot(CALayer *layer) {
  CGAffineTransform all = CGAffineTransformIdentity;
  for (CALayer *each = layer; each; each = each->_superlayer) {
    CGRect bounds = each->_bounds;
    all.tx -= bounds.origin.x + each->_anchorPoint.x * bounds.size.width;
    all.ty -= bounds.origin.y + each->_anchorPoint.y * bounds.size.height;
    if (each != layer)
      all = CGAffineTransformConcat(
          all, CATransform3DGetAffineTransform(each->_sublayerTransform));
    all = CGAffineTransformConcat(all, each.affineTransform);
    all.tx += each->_position.x;
    all.ty += each->_position.y;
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

#pragma mark The tree

- (NSArray *)sublayers {
  return _children.count ? [_children copy] : nil;
}

- (void)setSublayers:(NSArray *)layers {
  for (CALayer *each in [_children copy])
    [each removeFromSuperlayer];
  for (CALayer *each in layers)
    [self addSublayer:each];
}

- (void)_sublayersDidChange {
  if (!_isLayingOut)
    [self setNeedsLayout];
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
  [self _sublayersDidChange];
}

- (void)addSublayer:(CALayer *)layer {
  [self insertSublayer:layer atIndex:UINT_MAX];
}

- (void)_insert:(CALayer *)layer beside:(CALayer *)sibling after:(BOOL)after {
  if (layer == sibling)
    return;
  [layer removeFromSuperlayer];
  NSUInteger index = [_children indexOfObjectIdenticalTo:sibling];
  [self insertSublayer:layer
               atIndex:index != NSNotFound ? (unsigned)index + after
                       : after             ? UINT_MAX
                                           : 0];
}

- (void)insertSublayer:(CALayer *)layer below:(CALayer *)sibling {
  [self _insert:layer beside:sibling after:NO];
}
- (void)insertSublayer:(CALayer *)layer above:(CALayer *)sibling {
  [self _insert:layer beside:sibling after:YES];
}
- (void)replaceSublayer:(CALayer *)old with:(CALayer *)layer {
  if (old.superlayer != self || old == layer)
    return;
  [self insertSublayer:layer above:old];
  [old removeFromSuperlayer];
}

- (void)removeFromSuperlayer {
  CALayer *parent = _superlayer;
  if (!parent)
    return;
  _superlayer = nil;
  [parent _sublayersDidChange];
  [parent->_children removeObjectIdenticalTo:self];
}

#pragma mark Committing

void registerRootLayer(CALayer *layer) {
  roots = roots ?: [NSPointerArray weakObjectsPointerArray];
  [roots addPointer:(__bridge void *)layer];
  layer->_isRoot = YES;
}

static void displayTree(CALayer *layer) {
  layer->__wasCommitted = YES;
  if (layer->_hidden)
    return;
  [layer displayIfNeeded];
  for (CALayer *child in layer.sublayers)
    displayTree(child);
}

void commitLayers(void) {
  for (CALayer *root in roots.allObjects) {
    [root layoutIfNeeded];
    displayTree(root);
  }
}

- (void)_scheduleCommit {
  CALayer *top = self;
  for (CALayer *each = self; each && !commitIsScheduled;
       each = each->_superlayer)
    top = each;
  if (commitIsScheduled || !top->_isRoot)
    return;
  commitIsScheduled = YES;
  performLater(^{
    commitIsScheduled = NO;
    commitLayers();
  });
}

- (BOOL)needsLayout {
  return _isLayoutDue;
}
- (void)setNeedsLayout {
  _isLayoutDue = YES;
  [self _scheduleCommit];
}

- (void)layoutIfNeeded {
  if (_isLayoutDue) {
    BOOL wasLayingOut = _isLayingOut;
    _isLayoutDue = NO;
    _isLayingOut = YES;
    @try {
      [self layoutSublayers];
    } @finally {
      _isLayingOut = wasLayingOut;
    }
  }
  for (CALayer *child in self.sublayers)
    [child layoutIfNeeded];
}

- (void)layoutSublayers {
  TELL(_delegate, layoutSublayersOfLayer:, self);
}

- (BOOL)needsDisplay {
  return _isDisplayDue;
}
- (void)setNeedsDisplay {
  _isDisplayDue = YES;
  [self _scheduleCommit];
}

- (void)displayIfNeeded {
  if (!_isDisplayDue)
    return;
  _isDisplayDue = NO;
  [self display];
}

- (void)display {
  if (ANSWERS(_delegate, displayLayer:)) {
    [_delegate displayLayer:self];
  } else if (!CGRectIsEmpty(_bounds)) {
    TELL(_delegate, layerWillDraw:, self);
    NS_VALID_UNTIL_END_OF_SCOPE id context =
        makeContext(_bounds, _contentsScale);
    [self drawInContext:(__bridge CGContextRef)context];
  }
}

- (void)drawInContext:(CGContextRef)context {
  if (ANSWERS(_delegate, drawLayer:inContext:))
    [_delegate drawLayer:self inContext:context];
}

- (void)renderInContext:(CGContextRef)context {
  [self layoutIfNeeded];
  displayTree(self);
}
@end
