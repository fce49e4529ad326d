// Converts between the runtime's entities and their names. Each function gives
// nil for nil.

#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <objc/runtime.h>

// That of macOS 14 and iOS 17.
double NSFoundationVersionNumber = 2048.1;

NSString *NSStringFromSelector(SEL selector) {
  return selector ? @(sel_getName(selector)) : nil;
}

SEL NSSelectorFromString(NSString *name) {
  const char *bytes = name.UTF8String;
  return bytes ? sel_registerName(bytes) : NULL;
}

// A name outlives the pool: without ARC, Xcode's iOS template counts on that.
NSString *NSStringFromClass(Class cls) {
  static NSMutableSet<NSString *> *names;
  if (!cls)
    return nil;
  NSString *name = @(class_getName(cls));
  if (!name)
    return nil;
  @synchronized(NSMutableSet.class) {
    names = names ?: [NSMutableSet new];
    [names addObject:name];
    return [names member:name];
  }
}

Class NSClassFromString(NSString *name) {
  const char *bytes = name.UTF8String;
  return bytes ? objc_lookUpClass(bytes) : Nil;
}

NSString *NSStringFromProtocol(Protocol *protocol) {
  return protocol ? @(protocol_getName(protocol)) : nil;
}

Protocol *NSProtocolFromString(NSString *name) {
  const char *bytes = name.UTF8String;
  return bytes ? objc_getProtocol(bytes) : nil;
}
