// Key-value coding for plain objects.

#import "KeyValue/Accessors.h"
#import "KeyValue/Observance.h"
#import "KeyValue/Relationship.h"
#import "Support/Raise.h"
#import <Foundation/NSNull.h>
#import <objc/message.h>

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

__attribute__((noreturn)) static void raiseUndefinedKey(id object, SEL method,
                                                        NSString *key) {
  NSString *reason = [NSString
      stringWithFormat:@"[<%@ %p> %s]: this class is not key value "
                       @"coding-compliant for the key %@.",
                       [object class], object, sel_getName(method), key];
  @throw [NSException
      exceptionWithName:NSUndefinedKeyException
                 reason:reason
               userInfo:@{
                 @"NSTargetObjectUserInfoKey" : object,
                 @"NSUnknownUserInfoKey" : key ? (id)key : [NSNull null]
               }];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
  return YES;
}

- (id)valueForKey:(NSString *)key {
  requireArgument(self, _cmd, key, "key");
  SEL getter = _NSKeyGetter(object_getClass(self), key);
  if (getter)
    return _NSCallGetter(self, getter);
  id collection = _NSCollectionFromAccessors(self, key);
  if (collection)
    return collection;
  Ivar variable = _NSKeyVariable(self, key);
  return variable ? _NSReadVariable(self, variable)
                  : [self valueForUndefinedKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  requireArgument(self, _cmd, key, "key");
  Class cls = object_getClass(self);
  SEL setter = _NSKeySetter(cls, key);
  if (setter) {
    if (!_NSCallSetter(self, cls, setter, value))
      [self setNilValueForKey:key];
    return;
  }

  // There is no setter to tell the observers.
  BOOL notifies = _NSNotifiesAutomatically(self, key);
  if (notifies)
    [self willChangeValueForKey:key];
  Ivar variable = _NSKeyVariable(self, key);
  if (!variable)
    [self setValue:value forUndefinedKey:key];
  else if (!_NSWriteVariable(self, variable, value))
    [self setNilValueForKey:key];
  if (notifies)
    [self didChangeValueForKey:key];
}

- (id)valueForKeyPath:(NSString *)keyPath {
  NSString *rest;
  id value = [self valueForKey:firstKey(keyPath, &rest)];
  return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  if (rest)
    [[self valueForKey:key] setValue:value forKeyPath:rest];
  else
    [self setValue:value forKey:key];
}

- (id)valueForUndefinedKey:(NSString *)key {
  return [self handleQueryWithUnboundKey:key];
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  [self handleTakeValue:value forUnboundKey:key];
}

- (void)setNilValueForKey:(NSString *)key {
  [self unableToSetNilForKey:key];
}

- (NSDictionary *)dictionaryWithValuesForKeys:(NSArray *)keys {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  for (NSString *key in keys) {
    id value = [self valueForKey:key];
    values[key] = value ? value : [NSNull null];
  }
  return values;
}

- (void)setValuesForKeysWithDictionary:(NSDictionary *)values {
  for (NSString *key in values.allKeys)
    [self setValue:values[key] == [NSNull null] ? nil : values[key] forKey:key];
}

- (BOOL)validateValue:(inout id *)value
               forKey:(NSString *)key
                error:(out NSError **)error {
  SEL validator =
      _NSKeyMethod(object_getClass(self), "validate<Key>:error:", key);
  return !validator || ((BOOL (*)(id, SEL, id *, NSError **))objc_msgSend)(
                           self, validator, value, error);
}

- (BOOL)validateValue:(inout id *)value
           forKeyPath:(NSString *)keyPath
                error:(out NSError **)error {
  NSString *rest, *key = firstKey(keyPath, &rest);
  if (rest)
    return [[self valueForKey:key] validateValue:value
                                      forKeyPath:rest
                                           error:error];
  return [self validateValue:value forKey:key error:error];
}

@end

@implementation NSObject (NSDeprecatedKeyValueCoding)

- (void)takeValue:(id)value forKey:(NSString *)key {
  [self setValue:value forKey:key];
}

- (void)takeValue:(id)value forKeyPath:(NSString *)keyPath {
  [self setValue:value forKeyPath:keyPath];
}

- (void)takeValuesFromDictionary:(NSDictionary *)values {
  [self setValuesForKeysWithDictionary:values];
}

- (NSDictionary *)valuesForKeys:(NSArray *)keys {
  return [self dictionaryWithValuesForKeys:keys];
}

- (id)handleQueryWithUnboundKey:(NSString *)key {
  raiseUndefinedKey(self, @selector(valueForUndefinedKey:), key);
}

- (void)handleTakeValue:(id)value forUnboundKey:(NSString *)key {
  raiseUndefinedKey(self, @selector(setValue:forUndefinedKey:), key);
}

- (void)unableToSetNilForKey:(NSString *)key {
  [NSException raise:NSInvalidArgumentException
              format:@"[<%@ %p> setNilValueForKey]: could not set nil as the "
                     @"value for the key %@.",
                     self.class, self, key];
}

@end

// So that a path can pass through the gaps that -[NSArray valueForKey:] leaves.
@implementation NSNull (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return self;
}

@end
