// The parts of NSObject that need strings, which the runtime does not have.

#import <Foundation/NSString.h>
#import <objc/runtime.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSClassName)

- (NSString *)className {
  return NSStringFromClass([self class]);
}

+ (NSString *)description {
  return NSStringFromClass(self);
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<%s: %p>", class_getName([self class]), self];
}

@end

@implementation NSObject (NSComparisonMethods)

- (BOOL)isEqualTo:(id)object {
  return [self isEqual:object];
}

- (BOOL)isNotEqualTo:(id)object {
  return ![self isEqual:object];
}

@end

id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *__unused zone) {
  return class_createInstance(cls, extraBytes);
}

void NSDeallocateObject(id object) { object_dispose(object); }
