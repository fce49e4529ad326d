#import "Control.h"

NSRunLoopMode const UITrackingRunLoopMode = @"UITrackingRunLoopMode";

@implementation UIScrollView
- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.clipsToBounds = YES;
  _scrollEnabled = _bounces = YES;
  _showsVerticalScrollIndicator = _showsHorizontalScrollIndicator = YES;
}

- (CGPoint)contentOffset {
  return self.bounds.origin;
}

- (void)setContentOffset:(CGPoint)offset {
  if (CGPointEqualToPoint(offset, self.bounds.origin))
    return;
  self.bounds = (CGRect){offset, self.bounds.size};
  if (ANSWERS(_delegate, scrollViewDidScroll:))
    [_delegate scrollViewDidScroll:self];
}

- (void)setContentOffset:(CGPoint)offset animated:(BOOL)animated {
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

- (void)_dragBy:(CGPoint)distance duration:(NSTimeInterval)seconds {
  _dragging = YES;
  if (ANSWERS(_delegate, scrollViewWillBeginDragging:))
    [_delegate scrollViewWillBeginDragging:self];
  CGPoint start = self.contentOffset;
  self.contentOffset = [self
      _clampedOffset:CGPointMake(start.x + distance.x, start.y + distance.y)];
  CFRunLoopRunInMode((__bridge CFStringRef)UITrackingRunLoopMode, seconds,
                     false);
  _dragging = NO;
  if (ANSWERS(_delegate, scrollViewDidEndDragging:willDecelerate:))
    [_delegate scrollViewDidEndDragging:self willDecelerate:NO];
}

// Touches do not pass a scroll view.
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
}
@end
