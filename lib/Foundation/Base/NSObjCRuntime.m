// Converts between the runtime's entities and their names. Each function gives
// nil for nil.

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

NSString *NSStringFromClass(Class cls) {
  return cls ? @(class_getName(cls)) : nil;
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
