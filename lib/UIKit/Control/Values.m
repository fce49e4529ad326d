// The controls that hold one value.

#import "Control.h"

@interface UISwitch () <_UITappable>
@end

@implementation UISwitch
- (CGSize)intrinsicContentSize {
  return CGSizeMake(51, 31);
}
- (void)setFrame:(CGRect)frame {
  [super setFrame:(CGRect){frame.origin, self.intrinsicContentSize}];
}
- (void)setOn:(BOOL)on animated:(BOOL)animated {
  self.on = on;
}
- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  [self setOn:!self.on animated:YES];
  [self _valueDidChange:event];
}
- (NSString *)_visibleText {
  return _on ? @"On" : @"Off";
}
@end

/// The setters of a value and its limits. A limit pushes the other, and the
/// value.
#define LIMITED_VALUE(Type)                                                    \
  -(void)setValue : (Type)value {                                              \
    _value = clamped(value, _minimumValue, _maximumValue);                     \
  }                                                                            \
  -(void)setMinimumValue : (Type)least {                                       \
    _minimumValue = least;                                                     \
    _maximumValue = fmax(_maximumValue, least);                                \
    _value = fmax(_value, least);                                              \
  }                                                                            \
  -(void)setMaximumValue : (Type)most {                                        \
    _maximumValue = most;                                                      \
    _minimumValue = fmin(_minimumValue, most);                                 \
    _value = fmin(_value, most);                                               \
  }                                                                            \
  -(NSString *)_visibleText {                                                  \
    return [NSString stringWithFormat:@"%g", _value];                          \
  }

static const CGFloat ThumbSize = 31;

@implementation UISlider
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _maximumValue = 1;
  _continuous = YES;
}

LIMITED_VALUE(float)

- (void)setValue:(float)value animated:(BOOL)animated {
  self.value = value;
}
- (CGSize)intrinsicContentSize {
  return CGSizeMake(UIViewNoIntrinsicMetric, ThumbSize);
}
- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)recognizer {
  return !self.tracking || recognizer.view == self;
}

- (CGFloat)_valuePerPoint {
  return (_maximumValue - _minimumValue) /
         fmax(1, self.bounds.size.width - ThumbSize);
}

- (BOOL)beginTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
  CGFloat thumb =
      ThumbSize / 2 + (_value - _minimumValue) / self._valuePerPoint;
  return fabs([touch locationInView:self].x - thumb) <= ThumbSize / 2;
}

- (BOOL)continueTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
  self.value = _minimumValue + ([touch locationInView:self].x - ThumbSize / 2) *
                                   self._valuePerPoint;
  if (_continuous)
    [self _valueDidChange:event];
  return YES;
}

- (void)endTrackingWithTouch:(UITouch *)touch withEvent:(UIEvent *)event {
  if (!_continuous)
    [self _valueDidChange:event];
}

- (void)_slideTo:(float)value {
  [self _sendActions:UIControlEventTouchDown event:nil];
  self.value = value;
  [self _valueDidChange:nil];
  [self _sendActions:UIControlEventTouchUpInside event:nil];
}
@end

@interface UIStepper () <_UITappable>
@end

@implementation UIStepper
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _maximumValue = 100;
  _stepValue = 1;
  CGSize half = {self.intrinsicContentSize.width / 2,
                 self.intrinsicContentSize.height};
  for (NSString *sign in @[ @"-", @"+" ]) {
    UILabel *label = [[UILabel alloc]
        initWithFrame:(CGRect){{self.subviews.count * half.width, 0}, half}];
    label.text = sign;
    [self addSubview:label];
  }
}

LIMITED_VALUE(double)

- (CGSize)intrinsicContentSize {
  return CGSizeMake(94, 32);
}
- (void)setFrame:(CGRect)frame {
  [super setFrame:(CGRect){frame.origin, self.intrinsicContentSize}];
}

- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  double old = _value,
         next = old + (point.x < CGRectGetMidX(self.bounds) ? -_stepValue
                                                            : _stepValue);
  self.value = !_wraps                ? next
               : next > _maximumValue ? _minimumValue
               : next < _minimumValue ? _maximumValue
                                      : next;
  if (_value != old)
    [self _valueDidChange:event];
}
@end

@interface UISegmentedControl () <_UITappable>
@end

@implementation UISegmentedControl {
  NSMutableArray<UILabel *> *_segments;
}

- (instancetype)initWithItems:(NSArray *)items {
  if ((self = [self initWithFrame:CGRectZero]))
    for (id item in items)
      [self insertSegmentWithTitle:[item isKindOfClass:NSString.class] ? item
                                                                       : nil
                           atIndex:_segments.count
                          animated:NO];
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _segments = [NSMutableArray new];
  _selectedSegmentIndex = UISegmentedControlNoSegment;
}

- (NSUInteger)numberOfSegments {
  return _segments.count;
}

- (void)insertSegmentWithTitle:(NSString *)title
                       atIndex:(NSUInteger)index
                      animated:(BOOL)animated {
  UILabel *label = [UILabel new];
  label.text = title;
  index = MIN(index, _segments.count);
  [_segments insertObject:label atIndex:index];
  [self addSubview:label];
  _selectedSegmentIndex += _selectedSegmentIndex >= (NSInteger)index;
}

- (void)removeSegmentAtIndex:(NSUInteger)index animated:(BOOL)animated {
  if (!_segments.count)
    return;
  NSInteger removed = MIN(index, _segments.count - 1);
  [_segments[removed] removeFromSuperview];
  [_segments removeObjectAtIndex:removed];
  _selectedSegmentIndex =
      _selectedSegmentIndex == removed
          ? UISegmentedControlNoSegment
          : _selectedSegmentIndex - (_selectedSegmentIndex > removed);
}

- (void)removeAllSegments {
  while (_segments.count)
    [self removeSegmentAtIndex:0 animated:NO];
}
- (void)setTitle:(NSString *)title forSegmentAtIndex:(NSUInteger)index {
  _segments[index].text = title;
}
- (NSString *)titleForSegmentAtIndex:(NSUInteger)index {
  return _segments[index].text;
}
- (void)setEnabled:(BOOL)enabled forSegmentAtIndex:(NSUInteger)index {
  _segments[index].enabled = enabled;
}
- (BOOL)isEnabledForSegmentAtIndex:(NSUInteger)index {
  return _segments[index].enabled;
}

/// Never zero, so that segments can be told apart in a control that has no
/// size.
- (CGFloat)_segmentWidth {
  return fmax(1, self.bounds.size.width / _segments.count);
}

- (void)layoutSubviews {
  NSUInteger index = 0;
  for (UILabel *label in _segments)
    label.frame = CGRectMake(index++ * self._segmentWidth, 0,
                             self._segmentWidth, self.bounds.size.height);
}

- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  if (!_segments.count)
    return;
  NSInteger index =
      clamped(point.x / self._segmentWidth, 0, _segments.count - 1);
  if (index == _selectedSegmentIndex || !_segments[index].enabled)
    return;
  self.selectedSegmentIndex = index;
  [self _valueDidChange:event];
  if (_momentary)
    self.selectedSegmentIndex = UISegmentedControlNoSegment;
}
@end

@interface UIPageControl () <_UITappable>
@end

@implementation UIPageControl
- (void)setCurrentPage:(NSInteger)page {
  _currentPage = MAX(0, MIN(page, _numberOfPages - 1));
}
- (void)setNumberOfPages:(NSInteger)count {
  _numberOfPages = count;
  _currentPage = MAX(0, MIN(_currentPage, count - 1));
}
- (NSString *)_visibleText {
  return [NSString
      stringWithFormat:@"page %ld of %ld", _currentPage + 1, _numberOfPages];
}
- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  NSInteger old = _currentPage;
  self.currentPage += point.x < CGRectGetMidX(self.bounds) ? -1 : 1;
  if (_currentPage != old)
    [self _valueDidChange:event];
}
@end

@implementation UIDatePicker
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _date = NSDate.date;
  _datePickerMode = UIDatePickerModeDateAndTime;
  _minuteInterval = 1;
}
- (NSDate *)date {
  NSDate *date = _minimumDate ? [_date laterDate:_minimumDate] : _date;
  return _maximumDate ? [date earlierDate:_maximumDate] : date;
}
- (void)setDate:(NSDate *)date animated:(BOOL)animated {
  self.date = date;
}
@end
