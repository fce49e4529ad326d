#import "Support/NamedConstant.h"
#import <AppKit/AppKit.h>
#import <objc/message.h>

NAMED_CONSTANT(NSControlTextDidChangeNotification);
NAMED_CONSTANT(NSTextDidChangeNotification);

@implementation NSControl

- (instancetype)initWithFrame:(NSRect)frame {
  if ((self = [super initWithFrame:frame]))
    _enabled = YES;
  return self;
}

- (instancetype)init {
  return [self initWithFrame:NSZeroRect];
}

- (NSString *)stringValue {
  return [_objectValue description] ?: @"";
}

- (void)setStringValue:(NSString *)string {
  self.objectValue = string;
}

- (NSInteger)integerValue {
  return self.stringValue.integerValue;
}

- (void)setIntegerValue:(NSInteger)value {
  self.objectValue = @(value);
}

- (double)doubleValue {
  return self.stringValue.doubleValue;
}

- (void)setDoubleValue:(double)value {
  self.objectValue = @(value);
}

- (BOOL)sendAction:(SEL)action to:(id)target {
  // With no window, the chain of responders is the app and its delegate.
  if (!target)
    target = [NSApp respondsToSelector:action] ? NSApp : (id)NSApp.delegate;
  if (!action || ![target respondsToSelector:action])
    return NO;
  ((void (*)(id, SEL, id))objc_msgSend)(target, action, self);
  return YES;
}

- (void)performClick:(id)sender {
  if (_enabled)
    [self sendAction:self.action to:self.target];
}

@end

@implementation NSText {
  NSString *_string;
}

- (NSString *)string {
  return _string ?: @"";
}

- (void)setString:(NSString *)string {
  _string = [string copy];
}

- (void)insertText:(NSString *)text {
  self.string = [self.string stringByAppendingString:text];
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSTextDidChangeNotification
                    object:self];
}

@end
