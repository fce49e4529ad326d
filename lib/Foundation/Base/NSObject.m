// The parts of NSObject that need strings, which the runtime does not have.

#import <Foundation/NSString.h>
#import <objc/objc-internal.h>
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

- (BOOL)isLessThan:(id)object {
  return object && [(NSString *)self compare:object] < NSOrderedSame;
}

- (BOOL)isLessThanOrEqualTo:(id)object {
  return object && [(NSString *)self compare:object] <= NSOrderedSame;
}

- (BOOL)isGreaterThan:(id)object {
  return object && [(NSString *)self compare:object] > NSOrderedSame;
}

- (BOOL)isGreaterThanOrEqualTo:(id)object {
  return object && [(NSString *)self compare:object] >= NSOrderedSame;
}

@end

id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *__unused zone) {
  return class_createInstance(cls, extraBytes);
}

void NSDeallocateObject(id object) { object_dispose(object); }

id NSCopyObject(id object, NSUInteger extraBytes, NSZone *__unused zone) {
  return object_copy(object, extraBytes);
}

BOOL NSShouldRetainWithZone(id __unused object, NSZone *zone) {
  return !zone || zone == NSDefaultMallocZone();
}

void NSIncrementExtraRefCount(id object) { _objc_rootRetain(object); }

BOOL NSDecrementExtraRefCountWasZero(id object) {
  return _objc_rootReleaseWasZero(object);
}

NSUInteger NSExtraRefCount(id object) {
  return _objc_rootRetainCount(object) - 1;
}
