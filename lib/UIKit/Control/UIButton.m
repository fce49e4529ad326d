#import "Control.h"

@implementation UIButton {
  NSMutableDictionary<NSString *, id> *_valuesByState;
}

+ (instancetype)buttonWithType:(UIButtonType)type {
  UIButton *button = [[self alloc] initWithFrame:CGRectZero];
  button.buttonType = type;
  return button;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _valuesByState = [NSMutableDictionary new];
  _titleLabel = [UILabel new];
  _imageView = [UIImageView new];
  _adjustsImageWhenHighlighted = _adjustsImageWhenDisabled = YES;
}

static NSString *keyFor(const char *name, UIControlState state) {
  return [NSString stringWithFormat:@"%s%lu", name, state];
}

#define BY_STATE(Type, name, Name)                                             \
  -(void)set##Name : (Type *)value forState : (UIControlState)state {          \
    _valuesByState[keyFor(#name, state)] = [value copy];                       \
    [self _showState];                                                         \
  }                                                                            \
  -(Type *)name##ForState : (UIControlState)state {                            \
    return _valuesByState[keyFor(#name, state)]                                \
               ?: _valuesByState[keyFor(#name, UIControlStateNormal)];         \
  }                                                                            \
  -(Type *)current##Name {                                                     \
    return [self name##ForState:self.state];                                   \
  }

BY_STATE(NSString, title, Title)
BY_STATE(NSAttributedString, attributedTitle, AttributedTitle)
BY_STATE(UIColor, titleColor, TitleColor)
BY_STATE(UIImage, image, Image)
BY_STATE(UIImage, backgroundImage, BackgroundImage)

- (NSString *)_visibleText {
  return self.currentAttributedTitle.string ?: self.currentTitle;
}

- (void)_showState {
  _titleLabel.text = self._visibleText;
  _titleLabel.textColor = self.currentTitleColor ?: _titleLabel.textColor;
  _imageView.image = self.currentImage;
}

- (void)setEnabled:(BOOL)enabled {
  [super setEnabled:enabled];
  [self _showState];
}
- (void)setSelected:(BOOL)selected {
  [super setSelected:selected];
  [self _showState];
}
- (void)setHighlighted:(BOOL)highlighted {
  [super setHighlighted:highlighted];
  [self _showState];
}

- (CGSize)sizeThatFits:(CGSize)size {
  if (self._visibleText.length)
    warnOnce(@"text is not measured, so a button keeps its size");
  UIImage *image = self._visibleText.length ? nil : self.currentBackgroundImage ?: self.currentImage;
  return image ? image.size : [super sizeThatFits:size];
}

- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  [self _sendActions:UIControlEventPrimaryActionTriggered event:event];
}
@end
