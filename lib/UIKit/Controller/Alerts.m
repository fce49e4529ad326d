#import "Controller.h"
#import <objc/message.h>

/// Makes `view` an alert's column of texts, fields and buttons. A button's tag
/// is its index.
static void fillAlert(UIView *view, NSString *title, NSString *message,
                      NSArray<UITextField *> *fields, NSArray *buttonTitles,
                      id target, SEL action) {
  NSMutableArray<UIView *> *rows = [NSMutableArray new];
  for (NSString *text in @[ title ?: @"", message ?: @"" ])
    if (text.length) {
      UILabel *label = [UILabel new];
      label.text = text;
      [rows addObject:label];
    }
  [rows addObjectsFromArray:fields ?: @[]];
  NSInteger index = 0;
  for (id buttonTitle in buttonTitles) {
    UIButton *button = [UIButton new];
    button.tag = index++;
    [button setTitle:buttonTitle == NSNull.null ? nil : buttonTitle
            forState:UIControlStateNormal];
    [button addTarget:target
                  action:action
        forControlEvents:UIControlEventTouchUpInside];
    [rows addObject:button];
  }
  CGFloat y = 200;
  for (UIView *row in rows) {
    row.frame = CGRectMake(52, y, 270, 44);
    [view addSubview:row];
    y += 44;
  }
}

@interface UIAlertAction ()
@property(nonatomic, copy) void (^_handler)(UIAlertAction *);
@end

@implementation UIAlertAction
+ (instancetype)actionWithTitle:(NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:(void (^)(UIAlertAction *))handler {
  UIAlertAction *action = [self new];
  action->_title = [title copy];
  action->_style = style;
  action->_enabled = YES;
  action._handler = handler;
  return action;
}
@end

@implementation UIAlertController
+ (instancetype)alertControllerWithTitle:(NSString *)title
                                 message:(NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style {
  UIAlertController *alert = [self new];
  alert.title = title;
  alert.message = message;
  alert->_preferredStyle = style;
  alert->_actions = @[];
  return alert;
}

- (void)addAction:(UIAlertAction *)action {
  _actions = [_actions arrayByAddingObject:action];
}

- (void)addTextFieldWithConfigurationHandler:(void (^)(UITextField *))handler {
  UITextField *field = [UITextField new];
  _textFields = [_textFields ?: @[] arrayByAddingObject:field];
  if (handler)
    handler(field);
}

- (BOOL)_coversPresenter {
  return NO;
}
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
}

- (void)viewDidLoad {
  fillAlert(self.view, self.title, _message, _textFields,
            [_actions valueForKey:@"title"], self, @selector(_choose:));
}

- (void)viewDidAppear:(BOOL)animated {
  [_textFields.firstObject becomeFirstResponder];
}

- (void)_choose:(UIButton *)button {
  UIAlertAction *action = _actions[button.tag];
  if (action.enabled)
    [self dismissViewControllerAnimated:YES
                             completion:^{
                               if (action._handler)
                                 action._handler(action);
                             }];
}
@end

#pragma mark The older alerts

/// The buttons and the showing of an alert view or an action sheet, whose
/// delegates' methods differ only by that name.
@interface _UIAlertCore : NSObject
@property(nonatomic, weak) UIView<UIAlertButtons> *view;
@property(nonatomic) NSMutableArray<NSString *> *titles;
@property(nonatomic) NSInteger firstOther;
@property(nonatomic) BOOL isVisible;
@end

@implementation _UIAlertCore
+ (instancetype)coreOf:(UIView<UIAlertButtons> *)view {
  _UIAlertCore *core = [self new];
  core.view = view;
  core.titles = [NSMutableArray new];
  core.firstOther = view.cancelButtonIndex = -1;
  view._isModal = YES;
  return core;
}

- (NSInteger)add:(NSString *)title {
  if (!title)
    return -1;
  [_titles addObject:[title copy]];
  return _titles.count - 1;
}

- (void)addOthers:(NSString *)first rest:(va_list)rest {
  _firstOther = [self add:first];
  for (NSString *title = first; title;)
    [self add:title = va_arg(rest, NSString *)];
}

- (void)tellAlert:(SEL)forAlert orSheet:(SEL)forSheet index:(NSInteger)index {
  SEL method = [_view isKindOfClass:UIAlertView.class] ? forAlert : forSheet;
  id delegate = [(UIAlertView *)_view delegate];
  if ([delegate respondsToSelector:method])
    ((void (*)(id, SEL, id, NSInteger))objc_msgSend)(delegate, method, _view,
                                                     index);
}

- (void)showMessage:(NSString *)message
             fields:(NSArray<UITextField *> *)fields {
  UIView<UIAlertButtons> *view = _view;
  if (_isVisible)
    return;
  _isVisible = YES;
  performLater(^{
    if (!self.isVisible)
      return;
    [view.subviews makeObjectsPerformSelector:@selector(removeFromSuperview)];
    fillAlert(view, view.title, message, fields, self.titles, self,
              @selector(choose:));
    view.frame = UIScreen.mainScreen.bounds;
    [self tellAlert:@selector(willPresentAlertView:)
            orSheet:@selector(willPresentActionSheet:)
              index:0];
    [UIApplication.sharedApplication.keyWindow addSubview:view];
    [fields.firstObject becomeFirstResponder];
    [self tellAlert:@selector(didPresentAlertView:)
            orSheet:@selector(didPresentActionSheet:)
              index:0];
  });
}

- (void)choose:(UIButton *)button {
  [self tellAlert:@selector(alertView:clickedButtonAtIndex:)
          orSheet:@selector(actionSheet:clickedButtonAtIndex:)
            index:button.tag];
  [_view dismissWithClickedButtonIndex:button.tag animated:YES];
}

- (void)dismiss:(NSInteger)index {
  UIView *view = _view;
  if (!_isVisible)
    return;
  _isVisible = NO;
  [self tellAlert:@selector(alertView:willDismissWithButtonIndex:)
          orSheet:@selector(actionSheet:willDismissWithButtonIndex:)
            index:index];
  performLater(^{
    [view removeFromSuperview];
    [self tellAlert:@selector(alertView:didDismissWithButtonIndex:)
            orSheet:@selector(actionSheet:didDismissWithButtonIndex:)
              index:index];
  });
}
@end

#define ALERT_BUTTONS                                                          \
  @synthesize title = _title, cancelButtonIndex = _cancelButtonIndex;          \
  -(NSInteger)addButtonWithTitle : (NSString *)title {                         \
    return [_core add:title];                                                  \
  }                                                                            \
  -(NSString *)buttonTitleAtIndex : (NSInteger)index {                         \
    return _core.titles[index];                                                \
  }                                                                            \
  -(NSInteger)numberOfButtons {                                                \
    return _core.titles.count;                                                 \
  }                                                                            \
  -(NSInteger)firstOtherButtonIndex {                                          \
    return _core.firstOther;                                                   \
  }                                                                            \
  -(BOOL)isVisible {                                                           \
    return _core.isVisible;                                                    \
  }                                                                            \
  -(void)dismissWithClickedButtonIndex : (NSInteger)index animated             \
      : (BOOL)animated {                                                       \
    [_core dismiss:index];                                                     \
  }

@implementation UIAlertView {
  _UIAlertCore *_core;
  NSArray<UITextField *> *_fields;
}
ALERT_BUTTONS

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _core = [_UIAlertCore coreOf:self];
  _fields = @[];
}

- (instancetype)initWithTitle:(NSString *)title
                      message:(NSString *)message
                     delegate:(id)delegate
            cancelButtonTitle:(NSString *)cancel
            otherButtonTitles:(NSString *)first, ... {
  if (!(self = [self initWithFrame:CGRectZero]))
    return nil;
  _title = [title copy];
  _message = [message copy];
  _delegate = delegate;
  _cancelButtonIndex = [_core add:cancel];
  va_list rest;
  va_start(rest, first);
  [_core addOthers:first rest:rest];
  va_end(rest);
  return self;
}

- (void)setAlertViewStyle:(UIAlertViewStyle)style {
  _alertViewStyle = style;
  _fields = style == UIAlertViewStyleDefault ? @[]
            : style == UIAlertViewStyleLoginAndPasswordInput
                ? @[ [UITextField new], [UITextField new] ]
                : @[ [UITextField new] ];
  _fields.lastObject.secureTextEntry = style != UIAlertViewStylePlainTextInput;
}
- (UITextField *)textFieldAtIndex:(NSInteger)index {
  return _fields.count ? _fields[index] : nil;
}
- (void)show {
  [_core showMessage:_message fields:_fields];
}
@end

@implementation UIActionSheet {
  _UIAlertCore *_core;
}
ALERT_BUTTONS

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _core = [_UIAlertCore coreOf:self];
  _destructiveButtonIndex = -1;
  _actionSheetStyle = UIActionSheetStyleAutomatic;
}

- (instancetype)initWithTitle:(NSString *)title
                     delegate:(id<UIActionSheetDelegate>)delegate
            cancelButtonTitle:(NSString *)cancel
       destructiveButtonTitle:(NSString *)destructive
            otherButtonTitles:(NSString *)first, ... {
  if (!(self = [self initWithFrame:CGRectZero]))
    return nil;
  _title = [title copy];
  _delegate = delegate;
  _destructiveButtonIndex = [_core add:destructive];
  va_list rest;
  va_start(rest, first);
  [_core addOthers:first rest:rest];
  va_end(rest);
  _cancelButtonIndex = [_core add:cancel];
  return self;
}

- (void)showInView:(UIView *)view {
  [_core showMessage:nil fields:nil];
}
@end
