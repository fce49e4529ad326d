#import "View.h"

@implementation UIView {
  NSMutableArray<UIView *> *_children;
  NSArray<UIGestureRecognizer *> *_recognizers;
  BOOL _hasAppearance;
}

+ (Class)layerClass {
  return CALayer.class;
}
+ (instancetype)appearance {
  return appearanceProxyOf(self);
}
- (instancetype)init {
  return [self initWithFrame:CGRectZero];
}

- (instancetype)initWithFrame:(CGRect)frame {
  if ((self = [super init])) {
    [self _setInitialViewState];
    self.frame = frame;
  }
  return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if ((self = [super init])) {
    [self _setInitialViewState];
    configureFromCoder(self, coder);
  }
  return self;
}

- (void)_setInitialViewState {
  _layer = [[self.class layerClass] new];
  _layer.delegate = self;
  _layer.opaque = YES;
  _children = [NSMutableArray new];
  _recognizers = @[];
  _userInteractionEnabled = _autoresizesSubviews = YES;
  _translatesAutoresizingMaskIntoConstraints = YES;
  _clearsContextBeforeDrawing = YES;
  _layoutMargins = UIEdgeInsetsMake(8, 8, 8, 8);
  [_layer setNeedsLayout];
  if (self._draws) {
    _layer.contentsScale = UIScreen.mainScreen.scale;
    [_layer setNeedsDisplay];
  }
}

- (BOOL)_draws {
  return [self methodForSelector:@selector(drawRect:)] !=
         [UIView instanceMethodForSelector:@selector(drawRect:)];
}

- (id<CAAction>)actionForLayer:(CALayer *)layer forKey:(NSString *)key {
  return [key isEqual:@"hidden"] ? NSNull.null : currentViewAction();
}

- (NSString *)_visibleText {
  return nil;
}

- (NSString *)description {
  CGRect frame = self.frame;
  return [NSString
      stringWithFormat:@"<%@: %p; frame = (%g %g; %g %g); layer = %@>",
                       self.class, self, frame.origin.x, frame.origin.y,
                       frame.size.width, frame.size.height, _layer];
}

- (UIResponder *)nextResponder {
  return (UIResponder *)self._owner ?: _superview;
}

#pragma mark Style

- (BOOL)isHidden {
  return _layer.hidden;
}
- (void)setHidden:(BOOL)hidden {
  if (hidden == _layer.hidden)
    return;
  _layer.hidden = hidden;
  [_superview _subviewDidHideOrShow];
}
- (void)_subviewDidHideOrShow {
}
- (BOOL)isOpaque {
  return _layer.opaque;
}
- (void)setOpaque:(BOOL)opaque {
  _layer.opaque = opaque;
}
- (BOOL)clipsToBounds {
  return _layer.masksToBounds;
}
- (void)setClipsToBounds:(BOOL)clips {
  _layer.masksToBounds = clips;
}
- (CGFloat)alpha {
  return _layer.opacity;
}
- (void)setAlpha:(CGFloat)alpha {
  _layer.opacity = alpha;
}
- (UIColor *)backgroundColor {
  return [UIColor colorWithCGColor:_layer.backgroundColor];
}
- (void)setBackgroundColor:(UIColor *)color {
  _layer.backgroundColor = color.CGColor;
}
- (UIColor *)tintColor {
  return _tintColor ?: _superview.tintColor ?: UIColor.systemBlueColor;
}

- (CGFloat)contentScaleFactor {
  return _layer.contentsScale;
}
- (void)setContentScaleFactor:(CGFloat)scale {
  _layer.contentsScale = scale;
}
- (void)setContentMode:(UIViewContentMode)mode {
  _contentMode = mode;
  _layer.needsDisplayOnBoundsChange = mode == UIViewContentModeRedraw;
}
- (void)setMaskView:(UIView *)view {
  _maskView = view;
  _layer.mask = view.layer;
}

#pragma mark Geometry

/// Shares a change of the superview's length among the flexible ones of the
/// margin before, the length and the margin after, which are the mask's bits.
static void autoresize(CGFloat *origin, CGFloat *length, CGFloat oldWhole,
                       CGFloat newWhole, NSUInteger mask) {
  CGFloat parts[] = {*origin, *length, oldWhole - *origin - *length};
  CGFloat total = 0, count = 0;
  for (int i = 0; i < 3; i++)
    if (mask >> i & 1) {
      total += fabs(parts[i]);
      count++;
    }
  CGFloat *results[] = {origin, length};
  for (int i = 0; i < 2; i++)
    if (mask >> i & 1)
      *results[i] +=
          (newWhole - oldWhole) * (total ? fabs(parts[i]) / total : 1 / count);
}

- (void)_didResizeFrom:(CGSize)old {
  CGSize size = _layer.bounds.size;
  if (CGSizeEqualToSize(size, old))
    return;
  for (UIView *child in _autoresizesSubviews ? [_children copy] : nil) {
    NSUInteger mask = child.autoresizingMask;
    if (!mask)
      continue;
    CGRect frame = child.frame;
    autoresize(&frame.origin.x, &frame.size.width, old.width, size.width, mask);
    autoresize(&frame.origin.y, &frame.size.height, old.height, size.height,
               mask >> 3);
    child.frame = frame;
  }
}

- (CGRect)frame {
  return _layer.frame;
}
- (void)setFrame:(CGRect)frame {
  CGSize old = _layer.bounds.size;
  _layer.frame = frame;
  [self _didResizeFrom:old];
}

- (CGRect)bounds {
  return _layer.bounds;
}
- (void)setBounds:(CGRect)bounds {
  CGSize old = _layer.bounds.size;
  _layer.bounds = bounds;
  [self _didResizeFrom:old];
}

- (CGPoint)center {
  return _layer.position;
}
- (void)setCenter:(CGPoint)center {
  _layer.position = center;
}
- (CGAffineTransform)transform {
  return _layer.affineTransform;
}
- (void)setTransform:(CGAffineTransform)transform {
  _layer.affineTransform = transform;
}

- (CGPoint)convertPoint:(CGPoint)point toView:(UIView *)view {
  return [_layer convertPoint:point toLayer:(view ?: self.window).layer];
}
- (CGPoint)convertPoint:(CGPoint)point fromView:(UIView *)view {
  return [_layer convertPoint:point fromLayer:(view ?: self.window).layer];
}
- (CGRect)convertRect:(CGRect)rect toView:(UIView *)view {
  return [_layer convertRect:rect toLayer:(view ?: self.window).layer];
}
- (CGRect)convertRect:(CGRect)rect fromView:(UIView *)view {
  return [_layer convertRect:rect fromLayer:(view ?: self.window).layer];
}
- (BOOL)pointInside:(CGPoint)point withEvent:(UIEvent *)event {
  return [_layer containsPoint:point];
}

- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event {
  if (self.hidden || !self.userInteractionEnabled || self.alpha < 0.01 ||
      ![self pointInside:point withEvent:event])
    return nil;
  for (UIView *child in self.subviews.reverseObjectEnumerator) {
    UIView *hit = [child hitTest:[self convertPoint:point toView:child]
                       withEvent:event];
    if (hit)
      return hit;
  }
  return self;
}

#pragma mark The tree

- (NSArray *)subviews {
  return [_children copy];
}
- (UIWindow *)window {
  return _superview.window;
}

static void willMoveToWindow(UIView *view, UIWindow *window) {
  [view._owner _viewWillMoveToWindow:window];
  [view willMoveToWindow:window];
  if (!window && view.isFirstResponder)
    [view resignFirstResponder];
  for (UIView *child in view.subviews)
    willMoveToWindow(child, window);
}

static void didMoveToWindow(UIView *view) {
  for (UIView *child in view.subviews)
    didMoveToWindow(child);
  if (view.window && !view->_hasAppearance) {
    view->_hasAppearance = YES;
    applyAppearance(view);
  }
  [view didMoveToWindow];
  [view._owner _viewDidMoveToWindow];
}

/// Puts the view before a sibling, or last, and tells nobody.
static void relink(UIView *view, UIView *parent, UIView *before) {
  UIView *old = view->_superview;
  if (old)
    [old->_children removeObjectIdenticalTo:view];
  [view->_layer removeFromSuperlayer];
  view->_superview = parent;
  if (!parent)
    return;
  if (before.superview == parent) {
    [parent->_children
        insertObject:view
             atIndex:[parent->_children indexOfObjectIdenticalTo:before]];
    [parent->_layer insertSublayer:view->_layer below:before->_layer];
  } else {
    [parent->_children addObject:view];
    [parent->_layer addSublayer:view->_layer];
  }
}

static void move(UIView *view, UIView *parent, UIView *before) {
  if (!view || view == before)
    return;
  if ([parent isDescendantOfView:view])
    raiseException(NSInvalidArgumentException, @"Can't add self as subview");
  UIView *old = view->_superview;
  if (old == parent) {
    relink(view, parent, before);
    return;
  }
  BOOL changesWindow = old.window != parent.window;
  [old willRemoveSubview:view];
  if (changesWindow)
    willMoveToWindow(view, parent.window);
  [view willMoveToSuperview:parent];
  [view _removeOuterConstraints];
  relink(view, parent, before);
  if (changesWindow)
    didMoveToWindow(view);
  [view didMoveToSuperview];
  [parent didAddSubview:view];
}

- (UIView *)_subviewAt:(NSUInteger)index without:(UIView *)view {
  if (view.superview == self &&
      [_children indexOfObjectIdenticalTo:view] <= index)
    index++;
  return index < _children.count ? _children[index] : nil;
}

- (void)addSubview:(UIView *)view {
  move(view, self, nil);
}
- (void)insertSubview:(UIView *)view atIndex:(NSInteger)index {
  move(view, self, [self _subviewAt:index without:view]);
}
- (void)insertSubview:(UIView *)view belowSubview:(UIView *)sibling {
  move(view, self, sibling);
}
- (void)insertSubview:(UIView *)view aboveSubview:(UIView *)sibling {
  NSUInteger index = [_children indexOfObjectIdenticalTo:sibling];
  move(view, self, [self _subviewAt:index + 1 without:nil]);
}
- (void)exchangeSubviewAtIndex:(NSInteger)first
            withSubviewAtIndex:(NSInteger)second {
  if ((NSUInteger)first >= _children.count ||
      (NSUInteger)second >= _children.count)
    return;
  UIView *back = _children[MIN(first, second)],
         *front = _children[MAX(first, second)];
  move(front, self, back);
  [self insertSubview:back atIndex:MAX(first, second)];
}
- (id)_replacePart:(UIView *)old with:(UIView *)view {
  move(view, self, old ?: _children.firstObject);
  if (old != view)
    [old removeFromSuperview];
  return view;
}
- (void)bringSubviewToFront:(UIView *)view {
  if (view.superview == self)
    move(view, self, nil);
}
- (void)sendSubviewToBack:(UIView *)view {
  if (view.superview == self)
    move(view, self, _children.firstObject);
}
- (void)removeFromSuperview {
  move(self, nil, nil);
}
- (BOOL)isDescendantOfView:(UIView *)view {
  return self == view || [_superview isDescendantOfView:view];
}

- (UIView *)viewWithTag:(NSInteger)tag {
  if (self.tag == tag)
    return self;
  for (UIView *child in _children) {
    UIView *found = [child viewWithTag:tag];
    if (found)
      return found;
  }
  return nil;
}

- (void)didAddSubview:(UIView *)view {
}
- (void)willRemoveSubview:(UIView *)view {
}
- (void)willMoveToSuperview:(UIView *)view {
}
- (void)didMoveToSuperview {
}
- (void)willMoveToWindow:(UIWindow *)window {
}
- (void)didMoveToWindow {
}

- (BOOL)endEditing:(BOOL)force {
  UIView *editor = (UIView *)firstResponder();
  return ![editor isKindOfClass:UIView.class] ||
         ![editor isDescendantOfView:self] || [editor resignFirstResponder];
}

#pragma mark Layout

- (UIEdgeInsets)safeAreaInsets {
  UIView *parent = _superview;
  UIEdgeInsets outer = parent.safeAreaInsets, bars = [parent._owner _barInsets];
  outer.top += bars.top;
  outer.bottom += bars.bottom;
  CGRect safe = UIEdgeInsetsInsetRect(parent.bounds, outer), frame = self.frame;
  return UIEdgeInsetsMake(
      fmin(outer.top, fmax(0, CGRectGetMinY(safe) - CGRectGetMinY(frame))), 0,
      fmin(outer.bottom, fmax(0, CGRectGetMaxY(frame) - CGRectGetMaxY(safe))),
      0);
}

- (void)setNeedsLayout {
  [_layer setNeedsLayout];
}
- (void)layoutIfNeeded {
  [_layer layoutIfNeeded];
}

- (void)layoutSublayersOfLayer:(CALayer *)layer {
  if (layer != _layer)
    return;
  if (self.needsUpdateConstraints)
    [self updateConstraintsIfNeeded];
  [self._owner _viewWillLayOut];
  [self layoutSubviews];
  [self._owner viewDidLayoutSubviews];
}

- (void)setNeedsDisplay {
  if (self._draws || ANSWERS(self, displayLayer:))
    [_layer setNeedsDisplay];
}
- (void)setNeedsDisplayInRect:(CGRect)rect {
  [self setNeedsDisplay];
}

- (void)drawLayer:(CALayer *)layer inContext:(CGContextRef)context {
  UIGraphicsPushContext(context);
  [self drawRect:self.bounds];
  UIGraphicsPopContext();
}

- (BOOL)drawViewHierarchyInRect:(CGRect)rect afterScreenUpdates:(BOOL)updates {
  if (updates)
    commitLayers();
  return self.window != nil;
}

- (void)layoutSubviews {
}
- (void)drawRect:(CGRect)rect {
}
- (CGSize)sizeThatFits:(CGSize)size {
  return self.bounds.size;
}
- (void)sizeToFit {
  self.frame =
      (CGRect){self.frame.origin, [self sizeThatFits:self.bounds.size]};
}

#pragma mark Gestures

- (NSArray *)gestureRecognizers {
  return _recognizers;
}

- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)recognizer {
  return YES;
}

- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer {
  [recognizer.view removeGestureRecognizer:recognizer];
  _recognizers = [_recognizers arrayByAddingObject:recognizer];
  recognizer.view = self;
}

- (void)removeGestureRecognizer:(UIGestureRecognizer *)recognizer {
  if (recognizer.view != self)
    return;
  recognizer.view = nil;
  NSMutableArray *rest = [_recognizers mutableCopy];
  [rest removeObjectIdenticalTo:recognizer];
  _recognizers = [rest copy];
}
@end
