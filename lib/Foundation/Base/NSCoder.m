#import "Support/Raise.h"
#import <Foundation/NSCoder.h>

@implementation NSCoder

- (void)encodeObject:(id)object forKey:(NSString *)key {
  raiseAbstractMethod(self, _cmd);
}

- (id)decodeObjectForKey:(NSString *)key {
  raiseAbstractMethod(self, _cmd);
}

- (BOOL)allowsKeyedCoding {
  return YES;
}

- (BOOL)containsValueForKey:(NSString *)key {
  return [self decodeObjectForKey:key] != nil;
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key {
  id object = [self decodeObjectForKey:key];
  return [object isKindOfClass:cls] ? object : nil;
}

- (void)encodeBool:(BOOL)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeInt:(int)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeInt32:(int32_t)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeInt64:(int64_t)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeFloat:(float)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (void)encodeDouble:(double)value forKey:(NSString *)key {
  [self encodeObject:@(value) forKey:key];
}

- (BOOL)decodeBoolForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] boolValue];
}

- (int)decodeIntForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] intValue];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] intValue];
}

- (int64_t)decodeInt64ForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] longLongValue];
}

- (NSInteger)decodeIntegerForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] integerValue];
}

- (float)decodeFloatForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] floatValue];
}

- (double)decodeDoubleForKey:(NSString *)key {
  return [[self decodeObjectForKey:key] doubleValue];
}

@end
