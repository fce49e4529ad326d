#import "Control.h"

NSRunLoopMode const UITrackingRunLoopMode = @"UITrackingRunLoopMode";

/// How far the content must be pulled down to start a refresh.
static const CGFloat RefreshDistance = 100;
static __weak UIScrollView *dragged;

BOOL isScrolling(void) { return dragged != nil; }

@implementation UIScrollView {
  CGPoint _dragStart;
  UIPinchGestureRecognizer *_pinch;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.clipsToBounds = YES;
  _scrollEnabled = _bounces = _bouncesZoom = _scrollsToTop =
      _delaysContentTouches = YES;
  _showsVerticalScrollIndicator = _showsHorizontalScrollIndicator = YES;
  _zoomScale = _minimumZoomScale = _maximumZoomScale = 1;
  _panGestureRecognizer =
      [[UIPanGestureRecognizer alloc] initWithTarget:self
                                              action:@selector(_handlePan:)];
  _panGestureRecognizer.delaysTouchesEnded = NO;
  _panGestureRecognizer.maximumNumberOfTouches = 1;
  [self addGestureRecognizer:_panGestureRecognizer];
}

- (void)setScrollEnabled:(BOOL)enabled {
  _panGestureRecognizer.enabled = _scrollEnabled = enabled;
}

- (CGPoint)contentOffset {
  return self.bounds.origin;
}

- (void)setContentOffset:(CGPoint)offset {
  if (CGPointEqualToPoint(offset, self.bounds.origin))
    return;
  self.bounds = (CGRect){offset, self.bounds.size};
  TELL(_delegate, scrollViewDidScroll:, self);
}

- (void)setContentOffset:(CGPoint)offset animated:(BOOL)animated {
  if (animated && !CGPointEqualToPoint(offset, self.contentOffset))
    performLater(^{
      TELL(self.delegate, scrollViewDidEndScrollingAnimation:, self);
    });
  self.contentOffset = offset;
}

- (CGPoint)_clampedOffset:(CGPoint)offset {
  CGSize size = self.bounds.size, content = self.contentSize;
  return CGPointMake(
      MAX(0 - _contentInset.left,
          MIN(offset.x, content.width + _contentInset.right - size.width)),
      MAX(0 - _contentInset.top,
          MIN(offset.y, content.height + _contentInset.bottom - size.height)));
}

- (void)scrollRectToVisible:(CGRect)rect animated:(BOOL)animated {
  CGRect shown = self.bounds;
  CGPoint offset = {
      fmin(CGRectGetMinX(rect),
           fmax(shown.origin.x, CGRectGetMaxX(rect) - shown.size.width)),
      fmin(CGRectGetMinY(rect),
           fmax(shown.origin.y, CGRectGetMaxY(rect) - shown.size.height))};
  [self setContentOffset:[self _clampedOffset:offset] animated:animated];
}

#pragma mark Dragging

- (BOOL)isTracking {
  return _dragging;
}

- (void)_beginDragging {
  _dragging = YES;
  _dragStart = self.contentOffset;
  dragged = self;
  CFRunLoopStop(CFRunLoopGetMain());
  if (_keyboardDismissMode != UIScrollViewKeyboardDismissModeNone)
    [self.window endEditing:YES];
  TELL(_delegate, scrollViewWillBeginDragging:, self);
}

- (UIRefreshControl *)_refresher {
  for (UIView *child in self.subviews)
    if ([child isKindOfClass:UIRefreshControl.class])
      return (UIRefreshControl *)child;
  return _refreshControl;
}

- (void)_dragTo:(CGPoint)distance {
  CGPoint wanted = {_dragStart.x + distance.x, _dragStart.y + distance.y};
  self.contentOffset = [self _clampedOffset:wanted];
  UIRefreshControl *refresher = self._refresher;
  if (self.contentOffset.y - wanted.y >= RefreshDistance &&
      !refresher.refreshing) {
    [refresher beginRefreshing];
    [refresher _valueDidChange:nil];
  }
}

- (CGPoint)_restingOffsetNear:(CGPoint)offset {
  CGSize page = self.bounds.size;
  if (!_pagingEnabled || !page.width || !page.height)
    return offset;
  return [self
      _clampedOffset:CGPointMake(round(offset.x / page.width) * page.width,
                                 round(offset.y / page.height) * page.height)];
}

- (void)_endDragging {
  CGPoint target = [self _restingOffsetNear:self.contentOffset];
  if (ANSWERS(_delegate,
              scrollViewWillEndDragging:withVelocity:targetContentOffset:))
    [_delegate scrollViewWillEndDragging:self
                            withVelocity:CGPointZero
                     targetContentOffset:&target];
  BOOL movesOn =
      _pagingEnabled || !CGPointEqualToPoint(target, self.contentOffset);
  _dragging = NO;
  dragged = nil;
  CFRunLoopStop(CFRunLoopGetMain());
  if (ANSWERS(_delegate, scrollViewDidEndDragging:willDecelerate:))
    [_delegate scrollViewDidEndDragging:self willDecelerate:movesOn];
  if (!movesOn)
    return;
  _decelerating = YES;
  TELL(_delegate, scrollViewWillBeginDecelerating:, self);
  self.contentOffset = target;
  _decelerating = NO;
  TELL(_delegate, scrollViewDidEndDecelerating:, self);
}

- (void)_handlePan:(UIPanGestureRecognizer *)pan {
  if (pan.state == UIGestureRecognizerStateBegan)
    [self _beginDragging];
  CGPoint way = [pan translationInView:self];
  if (pan.state >= UIGestureRecognizerStateEnded)
    [self _endDragging];
  else
    [self _dragTo:CGPointMake(-way.x, -way.y)];
}

/// Leaves a drag to outer views, if this one cannot scroll that way.
- (BOOL)_takesPan {
  CGPoint way = [_panGestureRecognizer translationInView:self];
  CGPoint least = [self _clampedOffset:CGPointMake(-INFINITY, -INFINITY)],
          most = [self _clampedOffset:CGPointMake(INFINITY, INFINITY)];
  return fabs(way.x) > fabs(way.y)
             ? most.x > least.x || _alwaysBounceHorizontal
             : most.y > least.y || _alwaysBounceVertical || self._refresher;
}

- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)recognizer {
  return recognizer != _panGestureRecognizer || self._takesPan;
}

#pragma mark Zooming

- (UIView *)_zoomedView {
  return ANSWERS(_delegate, viewForZoomingInScrollView:)
             ? [_delegate viewForZoomingInScrollView:self]
             : nil;
}

- (void)_updatePinch {
  _pinch = _pinch
               ?: [[UIPinchGestureRecognizer alloc]
                      initWithTarget:self
                              action:@selector(_handlePinch:)];
  [self addGestureRecognizer:_pinch];
  _pinch.enabled = _maximumZoomScale > _minimumZoomScale;
}
- (void)setMinimumZoomScale:(CGFloat)scale {
  _minimumZoomScale = scale;
  [self _updatePinch];
}
- (void)setMaximumZoomScale:(CGFloat)scale {
  _maximumZoomScale = scale;
  [self _updatePinch];
}

- (void)setZoomScale:(CGFloat)scale {
  UIView *view = self._zoomedView;
  scale = clamped(scale, _minimumZoomScale, _maximumZoomScale);
  if (!view || scale == _zoomScale)
    return;
  _zoomScale = scale;
  CGPoint corner = view.frame.origin;
  view.transform = CGAffineTransformMakeScale(scale, scale);
  self.contentSize = view.frame.size;
  view.center = CGPointMake(corner.x + view.frame.size.width / 2,
                            corner.y + view.frame.size.height / 2);
  self.contentOffset = [self _clampedOffset:self.contentOffset];
  TELL(_delegate, scrollViewDidZoom:, self);
}

- (void)setZoomScale:(CGFloat)scale animated:(BOOL)animated {
  self.zoomScale = scale;
}

- (void)zoomToRect:(CGRect)rect animated:(BOOL)animated {
  CGSize size = self.bounds.size;
  self.zoomScale =
      fmin(size.width / rect.size.width, size.height / rect.size.height);
  CGRect shown = [self._zoomedView convertRect:rect toView:self];
  self.contentOffset =
      [self _clampedOffset:CGPointMake(CGRectGetMidX(shown) - size.width / 2,
                                       CGRectGetMidY(shown) - size.height / 2)];
}

- (void)_handlePinch:(UIPinchGestureRecognizer *)pinch {
  if (pinch.state == UIGestureRecognizerStateBegan) {
    pinch.scale *= _zoomScale;
    if (ANSWERS(_delegate, scrollViewWillBeginZooming:withView:))
      [_delegate scrollViewWillBeginZooming:self withView:self._zoomedView];
  }
  self.zoomScale = pinch.scale;
  if (pinch.state >= UIGestureRecognizerStateEnded &&
      ANSWERS(_delegate, scrollViewDidEndZooming:withView:atScale:))
    [_delegate scrollViewDidEndZooming:self
                              withView:self._zoomedView
                               atScale:_zoomScale];
}

// Touches do not pass a scroll view.
- (void)touchesMoved:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
}
@end
