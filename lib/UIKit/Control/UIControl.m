#import "Control.h"

@implementation UIControl {
  NSMutableArray<_UITargetAction *> *_actions;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _enabled = YES;
  _actions = [NSMutableArray new];
}

- (UIControlState)state {
  return (self.highlighted ? UIControlStateHighlighted : 0) |
         (self.enabled ? 0 : UIControlStateDisabled) |
         (self.selected ? UIControlStateSelected : 0);
}

- (void)addTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  for (_UITargetAction *each in _actions)
    if (each.target == target && each.action == action && !each.isOrphan) {
      each.events |= events;
      return;
    }
  [_actions addObject:[_UITargetAction target:target action:action]];
  _actions.lastObject.events = events;
}

- (void)removeTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  for (_UITargetAction *each in [_actions copy])
    if ([each matchesTarget:target action:action] && !(each.events &= ~events))
      [_actions removeObject:each];
}

- (NSSet *)allTargets {
  NSMutableSet *targets = [NSMutableSet new];
  for (_UITargetAction *each in _actions)
    if (!each.isOrphan)
      [targets addObject:each.target ?: NSNull.null];
  return targets;
}

- (NSArray *)actionsForTarget:(id)target
              forControlEvent:(UIControlEvents)event {
  NSMutableArray *names = [NSMutableArray new];
  for (_UITargetAction *each in _actions)
    if (each.target == target && each.events & event)
      [names addObject:NSStringFromSelector(each.action)];
  return names.count ? names : nil;
}

- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event {
  UIApplication *application = UIApplication.sharedApplication;
  if (application)
    [application sendAction:action to:target from:self forEvent:event];
  else
    callAction(target ?: [self targetForAction:action withSender:self], action,
               self, event);
}

- (void)_sendActions:(UIControlEvents)events event:(UIEvent *)event {
  for (_UITargetAction *each in [_actions copy])
    if (each.events & events && !each.isOrphan)
      [self sendAction:each.action to:each.target forEvent:event];
}

- (void)sendActionsForControlEvents:(UIControlEvents)events {
  [self _sendActions:events event:nil];
}

- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event {
  return self.enabled ? [super hitTest:point withEvent:event] : nil;
}

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  self.highlighted = YES;
  [self _sendActions:UIControlEventTouchDown event:event];
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  if (!self.highlighted)
    return;
  [self _sendActions:UIControlEventTouchUpInside event:event];
  self.highlighted = NO;
}

- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event {
  self.highlighted = NO;
  [self _sendActions:UIControlEventTouchCancel event:event];
}
@end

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
}

static NSString *keyFor(NSString *name, UIControlState state) {
  return [name stringByAppendingFormat:@"%lu", state];
}

- (id)_value:(NSString *)name state:(UIControlState)state {
  return _valuesByState[keyFor(name, state)]
             ?: _valuesByState[keyFor(name, UIControlStateNormal)];
}

- (void)_setValue:(id)value name:(NSString *)name state:(UIControlState)state {
  _valuesByState[keyFor(name, state)] = value;
  [self _showTitle];
}

- (void)setTitle:(NSString *)value forState:(UIControlState)state {
  [self _setValue:[value copy] name:@"title" state:state];
}
- (NSString *)titleForState:(UIControlState)state {
  return [self _value:@"title" state:state];
}
- (void)setTitleColor:(UIColor *)value forState:(UIControlState)state {
  [self _setValue:value name:@"titleColor" state:state];
}
- (UIColor *)titleColorForState:(UIControlState)state {
  return [self _value:@"titleColor" state:state];
}
- (void)setImage:(UIImage *)value forState:(UIControlState)state {
  [self _setValue:value name:@"image" state:state];
}
- (UIImage *)imageForState:(UIControlState)state {
  return [self _value:@"image" state:state];
}
- (void)setBackgroundImage:(UIImage *)value forState:(UIControlState)state {
  [self _setValue:value name:@"backgroundImage" state:state];
}
- (UIImage *)backgroundImageForState:(UIControlState)state {
  return [self _value:@"backgroundImage" state:state];
}

- (NSString *)currentTitle {
  return [self titleForState:self.state];
}
- (NSString *)_visibleText {
  return self.currentTitle;
}
- (void)_showTitle {
  _titleLabel.text = self.currentTitle;
}
- (void)setEnabled:(BOOL)enabled {
  [super setEnabled:enabled];
  [self _showTitle];
}
- (void)setSelected:(BOOL)selected {
  [super setSelected:selected];
  [self _showTitle];
}
- (void)setHighlighted:(BOOL)highlighted {
  [super setHighlighted:highlighted];
  [self _showTitle];
}

- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [super touchesEnded:touches withEvent:event];
  [self _sendActions:UIControlEventPrimaryActionTriggered event:event];
}
@end

@implementation UISwitch
- (CGSize)sizeThatFits:(CGSize)size {
  return CGSizeMake(51, 31);
}
- (void)setFrame:(CGRect)frame {
  [super setFrame:(CGRect){frame.origin, [self sizeThatFits:frame.size]}];
}
- (void)setOn:(BOOL)on animated:(BOOL)animated {
  self.on = on;
}
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event {
  [self setOn:!self.on animated:YES];
  [self _sendActions:UIControlEventValueChanged |
                     UIControlEventPrimaryActionTriggered
               event:event];
  [super touchesEnded:touches withEvent:event];
}
@end

@implementation UIImageView
- (instancetype)initWithImage:(UIImage *)image {
  if ((self = [self initWithFrame:(CGRect){CGPointZero, image.size}]))
    self.image = image;
  return self;
}
- (void)_setInitialViewState {
  [super _setInitialViewState];
  self.userInteractionEnabled = NO;
}
- (CGSize)sizeThatFits:(CGSize)size {
  return _image.size;
}
@end
