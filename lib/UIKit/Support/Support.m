#import "Support.h"
#import <objc/message.h>

void warnOnce(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  static NSMutableSet<NSString *> *printed;
  @synchronized(_UINibCoder.class) {
    if ([printed containsObject:text])
      return;
    printed = printed ?: [NSMutableSet new];
    [printed addObject:text];
  }
  fprintf(stderr, "UIKit: warning: %s\n", text.UTF8String);
}

void raiseException(NSExceptionName name, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  @throw [NSException exceptionWithName:name reason:text userInfo:nil];
}

static int pendingBlocks;

void performLater(void (^block)(void)) {
  __atomic_add_fetch(&pendingBlocks, 1, __ATOMIC_RELAXED);
  [NSRunLoop.mainRunLoop
      performInModes:@[ NSRunLoopCommonModes ]
               block:^{
                 __atomic_sub_fetch(&pendingBlocks, 1, __ATOMIC_RELAXED);
                 block();
               }];
  CFRunLoopWakeUp(CFRunLoopGetMain());
}

BOOL hasPendingWork(void) {
  return __atomic_load_n(&pendingBlocks, __ATOMIC_RELAXED) > 0;
}

NSTimer *performAfter(NSTimeInterval seconds, void (^block)(void)) {
  return performInModeAfter(seconds, NSRunLoopCommonModes, block);
}

NSTimer *performInModeAfter(NSTimeInterval seconds, NSRunLoopMode mode,
                            void (^block)(void)) {
  NSTimer *timer = [NSTimer timerWithTimeInterval:seconds
                                          repeats:NO
                                            block:^(__unused NSTimer *fired) {
                                              block();
                                            }];
  [NSRunLoop.mainRunLoop addTimer:timer forMode:mode];
  return timer;
}

void tellDelegate(id delegate, SEL method, id object) {
  if ([delegate respondsToSelector:method])
    callAction(delegate, method, object, nil);
}

BOOL delegateAllows(id delegate, SEL method, id object) {
  return ![delegate respondsToSelector:method] ||
         ((BOOL (*)(id, SEL, id))objc_msgSend)(delegate, method, object);
}

void postToObservers(NSNotificationName name, id object) {
  [NSNotificationCenter.defaultCenter postNotificationName:name object:object];
}

void callAction(id target, SEL action, id sender, id event) {
  ((void (*)(id, SEL, id, id))objc_msgSend)(target, action, sender, event);
}

@implementation _UITargetAction {
  BOOL _hadTarget;
}
+ (instancetype)target:(id)target action:(SEL)action {
  _UITargetAction *pair = [self new];
  pair->_target = target;
  pair->_hadTarget = target != nil;
  pair->_action = action;
  return pair;
}
- (BOOL)isOrphan {
  return _hadTarget && !_target;
}
- (BOOL)matchesTarget:(id)target action:(SEL)action {
  return (!target || target == _target) && (!action || action == _action);
}
@end

@implementation _UINibCoder
- (BOOL)allowsKeyedCoding {
  return YES;
}
- (id)decodeObjectForKey:(NSString *)key {
  return nil;
}
@end

void configureFromCoder(id object, NSCoder *coder) {
  if (![coder isKindOfClass:_UINibCoder.class])
    raiseException(NSInvalidUnarchiveOperationException,
                   @"a %@ can be decoded from a storyboard or nib only",
                   [object class]);
  ((_UINibCoder *)coder).configure(object);
}

@implementation NSObject (UINibLoading)
- (void)awakeFromNib {
}
@end
