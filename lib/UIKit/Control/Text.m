#import "Control.h"

NSNotificationName const UITextFieldTextDidChangeNotification =
    @"UITextFieldTextDidChangeNotification";

static const CGFloat DefaultFontSize = 17;

@implementation UILabel
- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.userInteractionEnabled = NO;
  _font = [UIFont systemFontOfSize:DefaultFontSize];
  _textColor = UIColor.labelColor;
  _textAlignment = NSTextAlignmentNatural;
  _lineBreakMode = NSLineBreakByTruncatingTail;
  _numberOfLines = 1;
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
- (CGSize)sizeThatFits:(CGSize)size {
  warnOnce(@"text is not measured, so a label keeps its size");
  return [super sizeThatFits:size];
}
@end

@implementation UITextField {
  // Programs reach this by its name, through key-value coding.
  UILabel *_placeholderLabel;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _text = @"";
  _font = [UIFont systemFontOfSize:DefaultFontSize];
  _textColor = UIColor.labelColor;
  _textAlignment = NSTextAlignmentNatural;
  _placeholderLabel = [UILabel new];
}

- (void)setText:(NSString *)text {
  _text = [text copy] ?: @"";
}
- (NSString *)placeholder {
  return _placeholderLabel.text;
}
- (void)setPlaceholder:(NSString *)text {
  _placeholderLabel.text = text;
}
- (NSAttributedString *)attributedPlaceholder {
  return _placeholderLabel.attributedText;
}
- (void)setAttributedPlaceholder:(NSAttributedString *)text {
  _placeholderLabel.attributedText = text;
}
- (NSString *)_visibleText {
  return _text.length ? _text : self.placeholder;
}
- (BOOL)isEditing {
  return self.isFirstResponder;
}

- (BOOL)canBecomeFirstResponder {
  return self.enabled && (!ANSWERS(_delegate, textFieldShouldBeginEditing:) ||
                          [_delegate textFieldShouldBeginEditing:self]);
}

- (BOOL)canResignFirstResponder {
  return !ANSWERS(_delegate, textFieldShouldEndEditing:) ||
         [_delegate textFieldShouldEndEditing:self];
}

- (BOOL)becomeFirstResponder {
  if (self.editing)
    return YES;
  if (![super becomeFirstResponder])
    return NO;
  [self sendActionsForControlEvents:UIControlEventEditingDidBegin];
  if (ANSWERS(_delegate, textFieldDidBeginEditing:))
    [_delegate textFieldDidBeginEditing:self];
  return YES;
}

- (BOOL)resignFirstResponder {
  if (!self.editing)
    return YES;
  if (![super resignFirstResponder])
    return NO;
  [self sendActionsForControlEvents:UIControlEventEditingDidEnd];
  if (ANSWERS(_delegate, textFieldDidEndEditing:))
    [_delegate textFieldDidEndEditing:self];
  return YES;
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [super touchesEnded:touches withEvent:event];
  [self becomeFirstResponder];
}

- (void)insertText:(NSString *)text {
  if (ANSWERS(_delegate,
              textField:shouldChangeCharactersInRange:replacementString:) &&
      ![_delegate textField:self
          shouldChangeCharactersInRange:NSMakeRange(_text.length, 0)
                      replacementString:text])
    return;
  _text = [_text stringByAppendingString:text];
  [self sendActionsForControlEvents:UIControlEventEditingChanged];
  [NSNotificationCenter.defaultCenter
      postNotificationName:UITextFieldTextDidChangeNotification
                    object:self];
}

- (void)_pressReturn {
  if (ANSWERS(_delegate, textFieldShouldReturn:) &&
      ![_delegate textFieldShouldReturn:self])
    return;
  [self sendActionsForControlEvents:UIControlEventEditingDidEndOnExit |
                                    UIControlEventPrimaryActionTriggered];
}
@end

@implementation UITextView
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _editable = YES;
  _textAlignment = NSTextAlignmentNatural;
}
- (NSString *)text {
  return _text ?: @"";
}
- (NSString *)_visibleText {
  return _text;
}
@end
