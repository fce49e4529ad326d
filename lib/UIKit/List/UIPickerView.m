#import "List.h"

@interface UIPickerView () <_UIChooser>
@end

@implementation UIPickerView {
  NSMutableDictionary<NSNumber *, NSNumber *> *_selectedRows;
  NSMutableDictionary<NSNumber *, UIView *> *_rowViews;
}

- (instancetype)initWithFrame:(CGRect)frame {
  return [super initWithFrame:CGRectIsEmpty(frame)
                                  ? (CGRect){frame.origin, {320, 216}}
                                  : frame];
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _selectedRows = [NSMutableDictionary new];
  _rowViews = [NSMutableDictionary new];
}

- (id<UIPickerViewDataSource>)_source {
  return _dataSource
             ?: (ANSWERS(_delegate, numberOfComponentsInPickerView:)
                     ? (id)_delegate
                     : nil);
}
- (NSInteger)numberOfComponents {
  return [self._source numberOfComponentsInPickerView:self];
}
- (NSInteger)numberOfRowsInComponent:(NSInteger)component {
  return [self._source pickerView:self numberOfRowsInComponent:component];
}

- (void)reloadComponent:(NSInteger)component {
  _selectedRows[@(component)] =
      @(MAX(0, MIN([self selectedRowInComponent:component],
                   [self numberOfRowsInComponent:component] - 1)));
  [_rowViews[@(component)] removeFromSuperview];
  _rowViews[@(component)] = nil;
  [self setNeedsLayout];
}

- (void)reloadAllComponents {
  [_rowViews.allValues
      makeObjectsPerformSelector:@selector(removeFromSuperview)];
  for (NSInteger component = 0, count = self.numberOfComponents;
       component < count; component++)
    [self reloadComponent:component];
}

- (NSInteger)selectedRowInComponent:(NSInteger)component {
  return _selectedRows[@(component)].integerValue;
}
- (void)selectRow:(NSInteger)row
      inComponent:(NSInteger)component
         animated:(BOOL)animated {
  _selectedRows[@(component)] = @(row);
  [self reloadComponent:component];
}

- (BOOL)_chooseRowAt:(NSIndexPath *)path {
  if (path.section < 0 || path.section >= self.numberOfComponents ||
      path.row < 0 || path.row >= [self numberOfRowsInComponent:path.section])
    return NO;
  [self selectRow:path.row inComponent:path.section animated:YES];
  if (ANSWERS(_delegate, pickerView:didSelectRow:inComponent:))
    [_delegate pickerView:self didSelectRow:path.row inComponent:path.section];
  return YES;
}

- (UIView *)_makeRowOf:(NSInteger)component {
  NSInteger row = [self selectedRowInComponent:component];
  if (row >= [self numberOfRowsInComponent:component])
    return nil;
  if (ANSWERS(_delegate, pickerView:viewForRow:forComponent:reusingView:))
    return [_delegate pickerView:self
                      viewForRow:row
                    forComponent:component
                     reusingView:nil];
  UILabel *label = [UILabel new];
  label.text = ANSWERS(_delegate, pickerView:titleForRow:forComponent:)
                   ? [_delegate pickerView:self
                               titleForRow:row
                              forComponent:component]
                   : @"?";
  return label;
}

- (void)layoutSubviews {
  static const CGFloat RowHeight = 32;
  NSInteger count = self.numberOfComponents;
  for (NSInteger component = 0; component < count; component++) {
    UIView *view = _rowViews[@(component)] =
        _rowViews[@(component)] ?: [self _makeRowOf:component];
    CGFloat width = self.bounds.size.width / count;
    view.frame =
        CGRectMake(component * width, (self.bounds.size.height - RowHeight) / 2,
                   width, RowHeight);
    [self addSubview:view];
  }
}
@end
