#import "Controller.h"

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

- (void)_addRow:(UIView *)row {
  row.frame = CGRectMake(52, 200 + 44 * self.view.subviews.count, 270, 44);
  [self.view addSubview:row];
}

- (void)viewDidLoad {
  for (NSString *text in @[ self.title ?: @"", _message ?: @"" ])
    if (text.length) {
      UILabel *label = [UILabel new];
      label.text = text;
      [self _addRow:label];
    }
  for (UITextField *field in _textFields)
    [self _addRow:field];
  NSInteger index = 0;
  for (UIAlertAction *action in _actions) {
    UIButton *button = [UIButton new];
    button.tag = index++;
    [button setTitle:action.title forState:UIControlStateNormal];
    [button addTarget:self
                  action:@selector(_choose:)
        forControlEvents:UIControlEventTouchUpInside];
    [self _addRow:button];
  }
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
