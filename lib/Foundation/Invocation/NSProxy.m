#import "Support/Raise.h"
#import <Foundation/NSInvocation.h>
#import <Foundation/NSProxy.h>
#import <objc/message.h>
#import <objc/objc-internal.h>

/// Asks the object behind the proxy, as if the proxy had no such method.
static BOOL forwardQuestion(id proxy, SEL selector, const void *argument) {
  return ((BOOL (*)(id, SEL, const void *))_objc_msgForward)(proxy, selector,
                                                             argument);
}

static BOOL inherits(Class cls, Class ancestor) {
  while (cls && cls != ancestor)
    cls = class_getSuperclass(cls);
  return cls != Nil;
}

// The instance methods of a root class also answer for its class objects, so
// each one that means something else there has a class method to match.
@implementation NSProxy

+ (void)initialize {
}

+ (id)alloc {
  return [self allocWithZone:NULL];
}

+ (id)allocWithZone:(NSZone *)zone {
  return class_createInstance(self, 0);
}

+ (Class)class {
  return self;
}

+ (Class)superclass {
  return class_getSuperclass(self);
}

+ (BOOL)isProxy {
  return NO;
}

+ (BOOL)isSubclassOfClass:(Class)ancestor {
  return inherits(self, ancestor);
}

+ (BOOL)isKindOfClass:(Class)ancestor {
  return inherits(object_getClass(self), ancestor);
}

+ (BOOL)isMemberOfClass:(Class)cls {
  return object_getClass(self) == cls;
}

+ (BOOL)respondsToSelector:(SEL)selector {
  return class_respondsToSelector(object_getClass(self), selector);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector {
  return class_respondsToSelector(self, selector);
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
  for (Class cls = self; cls; cls = class_getSuperclass(cls))
    if (class_conformsToProtocol(cls, protocol))
      return YES;
  return NO;
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  Method method = class_getClassMethod(self, selector);
  return method ? [NSMethodSignature
                      signatureWithObjCTypes:method_getTypeEncoding(method)]
                : nil;
}

+ (NSString *)description {
  return NSStringFromClass(self);
}

+ (id)copyWithZone:(NSZone *)zone {
  return (id)self;
}

+ (id)retain {
  return (id)self;
}

+ (oneway void)release {
}

+ (id)autorelease {
  return (id)self;
}

+ (NSUInteger)retainCount {
  return NSUIntegerMax;
}

+ (BOOL)retainWeakReference {
  return YES;
}

+ (BOOL)allowsWeakReference {
  return YES;
}

- (instancetype)retain {
  return _objc_rootRetain(self);
}

- (oneway void)release {
  _objc_rootRelease(self);
}

- (instancetype)autorelease {
  return _objc_rootAutorelease(self);
}

- (NSUInteger)retainCount {
  return _objc_rootRetainCount(self);
}

- (BOOL)retainWeakReference {
  return _objc_rootTryRetain(self);
}

- (BOOL)allowsWeakReference {
  return !_objc_rootIsDeallocating(self);
}

- (void)dealloc {
  _objc_rootDealloc(self);
}

- (NSZone *)zone {
  return NSDefaultMallocZone();
}

- (instancetype)self {
  return self;
}

- (Class)class {
  return object_getClass(self);
}

- (Class)superclass {
  return class_getSuperclass(object_getClass(self));
}

- (BOOL)isProxy {
  return YES;
}

- (BOOL)isEqual:(id)other {
  return self == other;
}

- (NSUInteger)hash {
  return _objc_rootHash(self);
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"<%s: %p>", object_getClassName(self), self];
}

- (NSString *)debugDescription {
  return self.description;
}

- (id)performSelector:(SEL)selector {
  return ((id (*)(id, SEL))objc_msgSend)(self, selector);
}

- (id)performSelector:(SEL)selector withObject:(id)object {
  return ((id (*)(id, SEL, id))objc_msgSend)(self, selector, object);
}

- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second {
  return ((id (*)(id, SEL, id, id))objc_msgSend)(self, selector, first, second);
}

- (BOOL)isKindOfClass:(Class)cls {
  return forwardQuestion(self, _cmd, cls);
}

- (BOOL)isMemberOfClass:(Class)cls {
  return forwardQuestion(self, _cmd, cls);
}

- (BOOL)respondsToSelector:(SEL)selector {
  return forwardQuestion(self, _cmd, selector);
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
  return forwardQuestion(self, _cmd, protocol);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  raiseAbstractMethod(self, _cmd);
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  raiseAbstractMethod(self, _cmd);
}

- (void)doesNotRecognizeSelector:(SEL)selector {
  raiseUnrecognizedSelector(self, selector);
}

@end
