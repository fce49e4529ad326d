// The views that are typed into, and the keyboard's comings and goings.

#import "Control.h"

STRING_CONSTANT(UIKeyboardWillShowNotification);
STRING_CONSTANT(UIKeyboardDidShowNotification);
STRING_CONSTANT(UIKeyboardWillHideNotification);
STRING_CONSTANT(UIKeyboardDidHideNotification);
STRING_CONSTANT(UIKeyboardWillChangeFrameNotification);
STRING_CONSTANT(UIKeyboardDidChangeFrameNotification);
STRING_CONSTANT(UIKeyboardFrameBeginUserInfoKey);
STRING_CONSTANT(UIKeyboardFrameEndUserInfoKey);
STRING_CONSTANT(UIKeyboardAnimationDurationUserInfoKey);
STRING_CONSTANT(UIKeyboardAnimationCurveUserInfoKey);
STRING_CONSTANT(UITextFieldTextDidBeginEditingNotification);
STRING_CONSTANT(UITextFieldTextDidChangeNotification);
STRING_CONSTANT(UITextFieldTextDidEndEditingNotification);
STRING_CONSTANT(UITextViewTextDidBeginEditingNotification);
STRING_CONSTANT(UITextViewTextDidChangeNotification);
STRING_CONSTANT(UITextViewTextDidEndEditingNotification);

#define SYNTHESIZE_TRAITS                                                      \
  @synthesize keyboardType, returnKeyType, keyboardAppearance,                 \
      autocapitalizationType, autocorrectionType,                              \
      enablesReturnKeyAutomatically, secureTextEntry

#pragma mark The keyboard

/// It covers no view, as far as touches go.
static const CGFloat KeyboardHeight = 260;

/// Shows or hides it in the run loop's next turn, so that it stays while the
/// focus moves from one field to another.
static void updateKeyboard(void) {
  static BOOL isShown;
  performLater(^{
    if (isShown == [firstResponder() conformsToProtocol:@protocol(_UIEditor)])
      return;
    isShown = !isShown;
    CGSize screen = UIScreen.mainScreen.bounds.size;
    CGRect down = CGRectMake(0, screen.height, screen.width, KeyboardHeight),
           up = CGRectOffset(down, 0, -KeyboardHeight);
    NSDictionary *info = @{
      UIKeyboardFrameBeginUserInfoKey :
          [NSValue valueWithCGRect:isShown ? down : up],
      UIKeyboardFrameEndUserInfoKey :
          [NSValue valueWithCGRect:isShown ? up : down],
      UIKeyboardAnimationDurationUserInfoKey : @0.25,
      UIKeyboardAnimationCurveUserInfoKey : @7
    };
    for (NSString *name in @[
           UIKeyboardWillChangeFrameNotification,
           isShown ? UIKeyboardWillShowNotification
                   : UIKeyboardWillHideNotification,
           UIKeyboardDidChangeFrameNotification,
           isShown ? UIKeyboardDidShowNotification
                   : UIKeyboardDidHideNotification
         ])
      [NSNotificationCenter.defaultCenter postNotificationName:name
                                                        object:nil
                                                      userInfo:info];
  });
}

static NSRange lastCharacterOf(NSString *text) {
  return text.length
             ? [text rangeOfComposedCharacterSequenceAtIndex:text.length - 1]
             : NSMakeRange(0, 0);
}

@implementation UITextField {
  // Programs reach this by its name, through key-value coding.
  UILabel *_placeholderLabel;
}
SYNTHESIZE_TRAITS;

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _text = @"";
  _font = [UIFont systemFontOfSize:UIFont.labelFontSize];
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
- (BOOL)hasText {
  return _text.length > 0;
}
- (BOOL)isEditing {
  return self.isFirstResponder;
}
- (BOOL)canBecomeFirstResponder {
  return self.enabled && ALLOWS(_delegate, textFieldShouldBeginEditing:, self);
}
- (BOOL)canResignFirstResponder {
  return ALLOWS(_delegate, textFieldShouldEndEditing:, self);
}

- (BOOL)becomeFirstResponder {
  if (self.editing)
    return YES;
  if (![super becomeFirstResponder])
    return NO;
  if (_clearsOnBeginEditing)
    self.text = nil;
  updateKeyboard();
  [self sendActionsForControlEvents:UIControlEventEditingDidBegin];
  TELL(_delegate, textFieldDidBeginEditing:, self);
  postToObservers(UITextFieldTextDidBeginEditingNotification, self);
  return YES;
}

- (BOOL)resignFirstResponder {
  if (!self.editing)
    return YES;
  if (![super resignFirstResponder])
    return NO;
  updateKeyboard();
  [self sendActionsForControlEvents:UIControlEventEditingDidEnd];
  TELL(_delegate, textFieldDidEndEditing:, self);
  postToObservers(UITextFieldTextDidEndEditingNotification, self);
  return YES;
}

- (void)_tapAt:(CGPoint)point event:(UIEvent *)event {
  [self becomeFirstResponder];
}

- (void)_replace:(NSRange)range with:(NSString *)text {
  NSString *changed = [_text stringByReplacingCharactersInRange:range
                                                     withString:text];
  if (ANSWERS(_delegate,
              textField:shouldChangeCharactersInRange:replacementString:) &&
      ![_delegate textField:self
          shouldChangeCharactersInRange:range
                      replacementString:text])
    return;
  _text = changed;
  [self sendActionsForControlEvents:UIControlEventEditingChanged];
  postToObservers(UITextFieldTextDidChangeNotification, self);
}

- (void)insertText:(NSString *)text {
  [self _replace:NSMakeRange(_text.length, 0) with:text];
}
- (void)deleteBackward {
  if (self.hasText)
    [self _replace:lastCharacterOf(_text) with:@""];
}

- (void)_pressReturn {
  if (!ALLOWS(_delegate, textFieldShouldReturn:, self))
    return;
  [self sendActionsForControlEvents:UIControlEventEditingDidEndOnExit |
                                    UIControlEventPrimaryActionTriggered];
  if (self.allControlEvents & UIControlEventEditingDidEndOnExit)
    [self resignFirstResponder];
}
@end

@implementation UITextView
@dynamic delegate;
SYNTHESIZE_TRAITS;

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _editable = _selectable = YES;
  _textAlignment = NSTextAlignmentNatural;
  _textContainerInset = UIEdgeInsetsMake(8, 0, 8, 0);
}

- (NSAttributedString *)attributedText {
  return _attributedText ?: [NSAttributedString new];
}
- (NSString *)text {
  return self.attributedText.string;
}
- (void)setText:(NSString *)text {
  _attributedText = [[NSAttributedString alloc] initWithString:text ?: @""];
}
- (NSString *)_visibleText {
  return self.text;
}
- (BOOL)hasText {
  return self.text.length > 0;
}
- (BOOL)canBecomeFirstResponder {
  return _editable && ALLOWS(self.delegate, textViewShouldBeginEditing:, self);
}
- (BOOL)canResignFirstResponder {
  return ALLOWS(self.delegate, textViewShouldEndEditing:, self);
}

- (BOOL)becomeFirstResponder {
  if (self.isFirstResponder)
    return YES;
  if (![super becomeFirstResponder])
    return NO;
  updateKeyboard();
  TELL(self.delegate, textViewDidBeginEditing:, self);
  postToObservers(UITextViewTextDidBeginEditingNotification, self);
  return YES;
}

- (BOOL)resignFirstResponder {
  if (!self.isFirstResponder)
    return YES;
  if (![super resignFirstResponder])
    return NO;
  updateKeyboard();
  TELL(self.delegate, textViewDidEndEditing:, self);
  postToObservers(UITextViewTextDidEndEditingNotification, self);
  return YES;
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self becomeFirstResponder];
}

- (void)_replace:(NSRange)range with:(NSString *)text {
  NSMutableAttributedString *changed = [self.attributedText mutableCopy];
  [changed replaceCharactersInRange:range withString:text];
  if (ANSWERS(self.delegate,
              textView:shouldChangeTextInRange:replacementText:) &&
      ![self.delegate textView:self
          shouldChangeTextInRange:range
                  replacementText:text])
    return;
  _attributedText = [changed copy];
  TELL(self.delegate, textViewDidChange:, self);
  postToObservers(UITextViewTextDidChangeNotification, self);
}

- (void)insertText:(NSString *)text {
  [self _replace:NSMakeRange(self.text.length, 0) with:text];
}
- (void)deleteBackward {
  if (self.hasText)
    [self _replace:lastCharacterOf(self.text) with:@""];
}
- (void)_pressReturn {
  [self insertText:@"\n"];
}
@end

/// The field's delegate and target. It is not the bar, whose subclasses may
/// have methods of these names.
@interface _UISearchRelay : NSObject <UITextFieldDelegate>
@property(nonatomic, weak) UISearchBar *bar;
@end

@implementation _UISearchRelay
- (BOOL)textFieldShouldBeginEditing:(UITextField *)field {
  return ALLOWS(_bar.delegate, searchBarShouldBeginEditing:, _bar);
}
- (void)textFieldDidBeginEditing:(UITextField *)field {
  TELL(_bar.delegate, searchBarTextDidBeginEditing:, _bar);
}
- (BOOL)textFieldShouldEndEditing:(UITextField *)field {
  return ALLOWS(_bar.delegate, searchBarShouldEndEditing:, _bar);
}
- (void)textFieldDidEndEditing:(UITextField *)field {
  TELL(_bar.delegate, searchBarTextDidEndEditing:, _bar);
}
- (BOOL)textFieldShouldReturn:(UITextField *)field {
  TELL(_bar.delegate, searchBarSearchButtonClicked:, _bar);
  return NO;
}
- (void)textDidChange {
  if (ANSWERS(_bar.delegate, searchBar:textDidChange:))
    [_bar.delegate searchBar:_bar textDidChange:_bar.text];
}
- (void)cancel {
  TELL(_bar.delegate, searchBarCancelButtonClicked:, _bar);
}
@end

@implementation UISearchBar {
  _UISearchRelay *_relay;
  UIButton *_cancelButton;
}
SYNTHESIZE_TRAITS;

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _relay = [_UISearchRelay new];
  _relay.bar = self;
  _searchTextField = [UITextField new];
  _searchTextField.delegate = _relay;
  [_searchTextField addTarget:_relay
                       action:@selector(textDidChange)
             forControlEvents:UIControlEventEditingChanged];
  _cancelButton = [UIButton new];
  _cancelButton.hidden = YES;
  [_cancelButton setTitle:@"Cancel" forState:UIControlStateNormal];
  [_cancelButton addTarget:_relay
                    action:@selector(cancel)
          forControlEvents:UIControlEventTouchUpInside];
  [self addSubview:_searchTextField];
  [self addSubview:_cancelButton];
}

- (void)layoutSubviews {
  CGRect button, field;
  CGRectDivide(self.bounds, &button, &field, _cancelButton.hidden ? 0 : 60,
               CGRectMaxXEdge);
  _cancelButton.frame = button;
  _searchTextField.frame = field;
}

- (NSString *)text {
  return _searchTextField.text;
}
- (void)setText:(NSString *)text {
  _searchTextField.text = text;
}
- (NSString *)placeholder {
  return _searchTextField.placeholder;
}
- (void)setPlaceholder:(NSString *)text {
  _searchTextField.placeholder = text;
}
- (BOOL)showsCancelButton {
  return !_cancelButton.hidden;
}
- (void)setShowsCancelButton:(BOOL)shows {
  _cancelButton.hidden = !shows;
  [self setNeedsLayout];
}
- (void)setShowsCancelButton:(BOOL)shows animated:(BOOL)animated {
  self.showsCancelButton = shows;
}
- (BOOL)isFirstResponder {
  return _searchTextField.isFirstResponder;
}
- (BOOL)becomeFirstResponder {
  return [_searchTextField becomeFirstResponder];
}
- (BOOL)resignFirstResponder {
  return [_searchTextField resignFirstResponder];
}
@end
