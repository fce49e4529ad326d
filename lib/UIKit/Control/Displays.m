// The views that only show something.

#import "Control.h"

@implementation UILabel
- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.userInteractionEnabled = NO;
  _font = [UIFont systemFontOfSize:UIFont.labelFontSize];
  _textColor = UIColor.labelColor;
  _textAlignment = NSTextAlignmentNatural;
  _lineBreakMode = NSLineBreakByTruncatingTail;
  _shadowOffset = CGSizeMake(0, -1);
  _numberOfLines = 1;
  _enabled = YES;
}
- (NSString *)text {
  return _attributedText.string;
}
- (void)setText:(NSString *)text {
  _attributedText =
      text ? [[NSAttributedString alloc] initWithString:text] : nil;
}
- (NSString *)_visibleText {
  return self.text;
}
- (CGSize)intrinsicContentSize {
  warnOnce(@"text is not measured, so a label keeps its size");
  return [super intrinsicContentSize];
}
- (CGSize)sizeThatFits:(CGSize)size {
  warnOnce(@"text is not measured, so a label keeps its size");
  return [super sizeThatFits:size];
}
@end

@implementation UIImageView {
  CFTimeInterval _animationEnd;
}

- (instancetype)initWithImage:(UIImage *)image {
  return [self initWithImage:image highlightedImage:nil];
}
- (instancetype)initWithImage:(UIImage *)image
             highlightedImage:(UIImage *)highlighted {
  if ((self = [self initWithFrame:(CGRect){CGPointZero, image.size}])) {
    self.image = image;
    _highlightedImage = highlighted;
  }
  return self;
}
- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.userInteractionEnabled = NO;
}
- (CGSize)sizeThatFits:(CGSize)size {
  return _image.size;
}
- (CGSize)intrinsicContentSize {
  return _image ? _image.size : [super intrinsicContentSize];
}

- (void)startAnimating {
  NSTimeInterval cycle = _animationDuration ?: _animationImages.count / 30.0;
  _animationEnd = _animationRepeatCount
                      ? CACurrentMediaTime() + cycle * _animationRepeatCount
                      : INFINITY;
}
- (void)stopAnimating {
  _animationEnd = 0;
}
- (BOOL)isAnimating {
  return _animationImages.count && CACurrentMediaTime() < _animationEnd;
}
@end

@implementation UIProgressView
- (instancetype)initWithProgressViewStyle:(UIProgressViewStyle)style {
  if ((self = [self initWithFrame:CGRectMake(0, 0, 150, 4)]))
    _progressViewStyle = style;
  return self;
}
- (void)setProgress:(float)progress {
  _progress = clamped(progress, 0, 1);
}
- (void)setProgress:(float)progress animated:(BOOL)animated {
  self.progress = progress;
}
- (NSString *)_visibleText {
  return [NSString stringWithFormat:@"%g", _progress];
}
@end

@implementation UIActivityIndicatorView
- (instancetype)initWithActivityIndicatorStyle:
    (UIActivityIndicatorViewStyle)style {
  if ((self = [self initWithFrame:CGRectZero])) {
    _activityIndicatorViewStyle = style;
    [self sizeToFit];
  }
  return self;
}
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _activityIndicatorViewStyle = UIActivityIndicatorViewStyleMedium;
  self.hidesWhenStopped = YES;
}
- (CGSize)intrinsicContentSize {
  BOOL isLarge =
      _activityIndicatorViewStyle == UIActivityIndicatorViewStyleLarge ||
      _activityIndicatorViewStyle == UIActivityIndicatorViewStyleWhiteLarge;
  return isLarge ? CGSizeMake(37, 37) : CGSizeMake(20, 20);
}
- (CGSize)sizeThatFits:(CGSize)size {
  return self.intrinsicContentSize;
}
- (void)setHidesWhenStopped:(BOOL)hides {
  _hidesWhenStopped = hides;
  self.hidden = hides && !_animating;
}
- (void)startAnimating {
  _animating = YES;
  self.hidden = self.hidden && !_hidesWhenStopped;
}
- (void)stopAnimating {
  _animating = NO;
  self.hidden = self.hidden || _hidesWhenStopped;
}
@end

@implementation UIRefreshControl
- (void)beginRefreshing {
  _refreshing = YES;
}
- (void)endRefreshing {
  _refreshing = NO;
}
@end
