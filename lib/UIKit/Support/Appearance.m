#import "Support.h"
#import <objc/runtime.h>

/// Records the setters that are called on it, and gives the getters their
/// values.
@interface _UIAppearance : NSProxy
@property(nonatomic) Class ofClass;
@property(nonatomic) NSMutableArray<NSInvocation *> *calls;
@end

static NSMutableDictionary<NSString *, _UIAppearance *> *proxies;

/// `setTitleColor:forState:` has `titleColorForState:`. NULL for what is no
/// setter.
static SEL getterOf(SEL setter) {
  NSArray<NSString *> *parts =
      [NSStringFromSelector(setter) componentsSeparatedByString:@":"];
  if (![parts[0] hasPrefix:@"set"] || parts[0].length < 4 || parts.count < 2)
    return NULL;
  NSString *name =
      [[parts[0] substringWithRange:NSMakeRange(3, 1)].lowercaseString
          stringByAppendingString:[parts[0] substringFromIndex:4]];
  if (parts.count == 3 && [parts[1] hasPrefix:@"for"])
    name =
        [name stringByAppendingFormat:@"F%@:", [parts[1] substringFromIndex:1]];
  return NSSelectorFromString(name);
}

/// The state or metrics that a call is for, or else 0.
static NSInteger qualifierOf(NSInvocation *call, NSUInteger index) {
  NSInteger qualifier = 0;
  if (call.methodSignature.numberOfArguments > index &&
      strchr("qQ", *[call.methodSignature getArgumentTypeAtIndex:index]))
    [call getArgument:&qualifier atIndex:index];
  return qualifier;
}

@implementation _UIAppearance
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [_ofClass instanceMethodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)call {
  if (getterOf(call.selector)) {
    [call retainArguments];
    [_calls addObject:call];
    return;
  }
  NSMutableData *value =
      [NSMutableData dataWithLength:call.methodSignature.methodReturnLength];
  for (NSInvocation *each in value.length ? _calls : nil)
    if (getterOf(each.selector) == call.selector &&
        qualifierOf(each, 3) == qualifierOf(call, 2))
      [each getArgument:value.mutableBytes atIndex:2];
  if (value.length)
    [call setReturnValue:value.mutableBytes];
}
@end

id appearanceProxyOf(Class cls) {
  proxies = proxies ?: [NSMutableDictionary new];
  _UIAppearance *proxy = proxies[NSStringFromClass(cls)];
  if (!proxy) {
    proxies[NSStringFromClass(cls)] = proxy = [_UIAppearance alloc];
    proxy.ofClass = cls;
    proxy.calls = [NSMutableArray new];
  }
  return proxy;
}

/// Whether what the call would set differs from that of a new view of UIKit's.
static BOOL hasOwnValue(id view, NSInvocation *call) {
  SEL getter = getterOf(call.selector);
  if (![view isKindOfClass:UIView.class] || ![view respondsToSelector:getter])
    return NO;
  if (call.methodSignature.numberOfArguments > 3)
    return *[call.methodSignature getArgumentTypeAtIndex:2] == '@' &&
           ((id (*)(id, SEL, NSInteger))[view methodForSelector:getter])(
               view, getter, qualifierOf(call, 3));
  Class builtIn = [view class];
  while (strcmp(class_getImageName(builtIn) ?: "",
                class_getImageName(UIView.class)) != 0)
    builtIn = class_getSuperclass(builtIn);
  if (![builtIn instancesRespondToSelector:getter] || builtIn == UIWindow.class)
    return NO;
  id own = [view valueForKey:NSStringFromSelector(getter)];
  return own && ![own isEqual:[[builtIn new]
                                  valueForKey:NSStringFromSelector(getter)]];
}

void applyAppearance(id object) {
  NSMutableArray<NSInvocation *> *calls = [NSMutableArray new];
  for (Class cls = [object class]; cls && proxies;
       cls = class_getSuperclass(cls))
    for (NSInvocation *call in proxies[NSStringFromClass(cls)]
             .calls.reverseObjectEnumerator)
      if (!hasOwnValue(object, call))
        [calls addObject:call];
  // The last that a subclass's proxy got is made last, and so wins.
  for (NSInvocation *call in calls.reverseObjectEnumerator) {
    [call invokeWithTarget:object];
    call.target = nil;
  }
}
