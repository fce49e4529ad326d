// The views that lists reuse.

#import "List.h"

static id filling(UIView *view, UIView *parent) {
  view.frame = parent.bounds;
  view.autoresizingMask = FillsSuperview;
  [parent addSubview:view];
  return view;
}

#define BACKGROUND_VIEW                                                        \
  -(void)setBackgroundView : (UIView *)view {                                  \
    view.frame = self.bounds;                                                  \
    view.autoresizingMask = FillsSuperview;                                    \
    _backgroundView = [self _replacePart:_backgroundView with:view];           \
  }

@implementation UITableViewCell {
  UITableViewCellStyle _style;
}

- (instancetype)initWithStyle:(UITableViewCellStyle)style
              reuseIdentifier:(NSString *)identifier {
  if ((self = [super initWithFrame:CGRectMake(0, 0, 320, 44)])) {
    _style = style;
    _reuseIdentifier = [identifier copy];
  }
  return self;
}

- (instancetype)initWithFrame:(CGRect)frame {
  return [self initWithStyle:UITableViewCellStyleDefault reuseIdentifier:nil];
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _selectionStyle = UITableViewCellSelectionStyleDefault;
  _indentationWidth = 10;
  _contentView = filling([UIView new], self);
}

BACKGROUND_VIEW

- (UILabel *)textLabel {
  return _textLabel = _textLabel ?: filling([UILabel new], _contentView);
}
- (UIImageView *)imageView {
  return _imageView = _imageView ?: filling([UIImageView new], _contentView);
}
- (UILabel *)detailTextLabel {
  if (!_detailTextLabel && _style != UITableViewCellStyleDefault)
    _detailTextLabel = filling([UILabel new], _contentView);
  return _detailTextLabel;
}

- (void)setAccessoryView:(UIView *)view {
  [_accessoryView removeFromSuperview];
  [self addSubview:_accessoryView = view];
}

- (void)layoutSubviews {
  static const CGFloat Margin = 16;
  _accessoryView.center = CGPointMake(self.bounds.size.width - Margin -
                                          _accessoryView.bounds.size.width / 2,
                                      CGRectGetMidY(self.bounds));
}

#define FLAG(name, Name)                                                       \
  -(void)set##Name : (BOOL)value {                                             \
    [self set##Name:value animated:NO];                                        \
  }                                                                            \
  -(void)set##Name : (BOOL)value animated : (BOOL)animated {                   \
    _##name = value;                                                           \
  }
FLAG(selected, Selected)
FLAG(highlighted, Highlighted)
FLAG(editing, Editing)

- (void)prepareForReuse {
  _selected = _highlighted = NO;
}
@end

@implementation UITableViewHeaderFooterView {
  UILabel *_label;
}

- (instancetype)initWithReuseIdentifier:(NSString *)identifier {
  if ((self = [super initWithFrame:CGRectZero]))
    _reuseIdentifier = [identifier copy];
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _contentView = filling([UIView new], self);
}

BACKGROUND_VIEW

- (UILabel *)textLabel {
  return _label = _label ?: filling([UILabel new], _contentView);
}
- (void)prepareForReuse {
  _label.text = nil;
}
@end

@implementation UICollectionReusableView
- (void)prepareForReuse {
}
- (void)applyLayoutAttributes:(UICollectionViewLayoutAttributes *)attributes {
}
@end

@implementation UICollectionViewCell
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _contentView = filling([UIView new], self);
}

BACKGROUND_VIEW

- (void)prepareForReuse {
  _selected = NO;
}
@end
