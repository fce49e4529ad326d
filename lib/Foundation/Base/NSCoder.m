#import "Base/Coding.h"
#import "Support/Raise.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSValue.h>
#import <objc/runtime.h>

NSExceptionName const NSInvalidArchiveOperationException =
    @"NSInvalidArchiveOperationException";
NSExceptionName const NSInvalidUnarchiveOperationException =
    @"NSInvalidUnarchiveOperationException";

NSError *coderError(NSInteger code, NSString *reason) {
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:code
                         userInfo:@{NSDebugDescriptionErrorKey : reason}];
}

id failDecoding(NSCoder *coder, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = [[NSString alloc] initWithFormat:format
                                            arguments:arguments];
  va_end(arguments);
  [coder failWithError:coderError(NSCoderReadCorruptError, reason)];
  return nil;
}

static BOOL isKindOfAny(id object, NSSet<Class> *classes) {
  for (Class cls in classes)
    if ([object isKindOfClass:cls])
      return YES;
  return NO;
}

id decodeChecked(NSCoder *coder, Class cls, NSString *key) {
  id object = [coder decodeObjectOfClass:cls forKey:key];
  if (object && ![object isKindOfClass:cls])
    return failDecoding(coder, @"The value for key '%@' is not of class %@.",
                        key, cls);
  return object;
}

/// Whether `coder` may go on with `objects`. Only secure coding checks them.
static BOOL checkElements(NSCoder *coder, id<NSFastEnumeration> objects,
                          NSSet<Class> *classes, NSString *key) {
  if (coder.requiresSecureCoding)
    for (id object in objects)
      if (!isKindOfAny(object, classes)) {
        failDecoding(
            coder,
            @"The value for key '%@' holds an object of unexpected class %@.",
            key, [object classForCoder]);
        return NO;
      }
  return YES;
}

static NSUInteger sizeOfType(const char *type) {
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, NULL);
  return size;
}

/// Gives the first type of `*types`, and steps past it.
static NSString *takeType(const char **types) {
  const char *start = *types;
  *types = NSGetSizeAndAlignment(start, NULL, NULL);
  return [[NSString alloc] initWithBytes:start
                                  length:*types - start
                                encoding:NSUTF8StringEncoding];
}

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

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  [self encodeObject:object forKey:key];
}

- (void)_encodeNumber:(NSNumber *)number forKey:(NSString *)key {
  [self encodeObject:number forKey:key];
}

- (NSNumber *)_decodeNumberForKey:(NSString *)key {
  return [self decodeObjectForKey:key];
}

- (void)encodeBool:(BOOL)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeInt:(int)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeInt32:(int32_t)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeInt64:(int64_t)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeFloat:(float)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (void)encodeDouble:(double)value forKey:(NSString *)key {
  [self _encodeNumber:@(value) forKey:key];
}

- (BOOL)decodeBoolForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] boolValue];
}

- (int)decodeIntForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] intValue];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] intValue];
}

- (int64_t)decodeInt64ForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] longLongValue];
}

- (NSInteger)decodeIntegerForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] integerValue];
}

- (float)decodeFloatForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] floatValue];
}

- (double)decodeDoubleForKey:(NSString *)key {
  return [[self _decodeNumberForKey:key] doubleValue];
}

- (void)encodeBytes:(const uint8_t *)bytes
             length:(NSUInteger)length
             forKey:(NSString *)key {
  [self encodeObject:[NSData dataWithBytes:bytes length:length] forKey:key];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key
                      returnedLength:(NSUInteger *)length {
  __autoreleasing NSData *data = decodeChecked(self, [NSData class], key);
  if (length)
    *length = data.length;
  return data.bytes;
}

#pragma mark Secure coding

- (BOOL)requiresSecureCoding {
  return NO;
}

- (NSSet<Class> *)allowedClasses {
  return nil;
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key {
  return [self decodeObjectOfClasses:cls ? [NSSet setWithObject:cls] : nil
                              forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  id object = [self decodeObjectForKey:key];
  return !classes || isKindOfAny(object, classes) ? object : nil;
}

- (id)decodePropertyListForKey:(NSString *)key {
  NSSet *classes = [NSSet setWithObjects:[NSArray class], [NSDictionary class],
                                         [NSString class], [NSData class],
                                         [NSDate class], [NSNumber class], nil];
  return [self decodeObjectOfClasses:classes forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key {
  return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:cls]
                                      forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                    forKey:(NSString *)key {
  id array =
      [self decodeObjectOfClasses:[classes setByAddingObject:[NSArray class]]
                           forKey:key];
  if (array && ![array isKindOfClass:[NSArray class]])
    return failDecoding(self, @"The value for key '%@' is not an array.", key);
  return checkElements(self, array, classes, key) ? array : nil;
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                   objectsOfClass:(Class)objectClass
                                           forKey:(NSString *)key {
  return
      [self decodeDictionaryWithKeysOfClasses:[NSSet setWithObject:keyClass]
                             objectsOfClasses:[NSSet setWithObject:objectClass]
                                       forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                   objectsOfClasses:
                                       (NSSet<Class> *)objectClasses
                                             forKey:(NSString *)key {
  NSSet *classes = [[keyClasses setByAddingObjectsFromSet:objectClasses]
      setByAddingObject:[NSDictionary class]];
  NSDictionary *dictionary = [self decodeObjectOfClasses:classes forKey:key];
  if (dictionary && ![dictionary isKindOfClass:[NSDictionary class]])
    return failDecoding(self, @"The value for key '%@' is not a dictionary.",
                        key);
  return checkElements(self, dictionary, keyClasses, key) &&
                 checkElements(self, dictionary.allValues, objectClasses, key)
             ? dictionary
             : nil;
}

#pragma mark Failure

- (NSDecodingFailurePolicy)decodingFailurePolicy {
  return NSDecodingFailurePolicyRaiseException;
}

- (NSError *)error {
  return nil;
}

- (void)failWithError:(NSError *)error {
  @throw [NSException
      exceptionWithName:NSInvalidUnarchiveOperationException
                 reason:error.userInfo[NSDebugDescriptionErrorKey]
                            ?: error.localizedDescription
               userInfo:error ? @{NSUnderlyingErrorKey : error} : nil];
}

- (NSError *)_takeError {
  return self.error;
}

id decodeTopLevel(NSCoder *coder, NSError **error, id (^decode)(void)) {
  id object = nil;
  NSError *failure = nil;
  @try {
    object = decode();
    failure = [coder _takeError];
  } @catch (NSException *exception) {
    if ([exception.name isEqual:NSInvalidUnarchiveOperationException])
      failure = exception.userInfo[NSUnderlyingErrorKey];
    if (!failure)
      failure = coderError(NSCoderReadCorruptError,
                           exception.reason ?: exception.name);
  }
  if (!object && !failure)
    failure = coderError(NSCoderValueNotFoundError, @"There is no such value.");
  if (failure && error)
    *error = failure;
  return failure ? nil : object;
}

- (id)decodeTopLevelObjectAndReturnError:(NSError **)error {
  return decodeTopLevel(self, error, ^{
    return [self decodeObject];
  });
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error {
  return decodeTopLevel(self, error, ^{
    return [self decodeObjectForKey:key];
  });
}

- (id)decodeTopLevelObjectOfClass:(Class)cls
                           forKey:(NSString *)key
                            error:(NSError **)error {
  return decodeTopLevel(self, error, ^{
    return [self decodeObjectOfClass:cls forKey:key];
  });
}

- (id)decodeTopLevelObjectOfClasses:(NSSet<Class> *)classes
                             forKey:(NSString *)key
                              error:(NSError **)error {
  return decodeTopLevel(self, error, ^{
    return [self decodeObjectOfClasses:classes forKey:key];
  });
}

#pragma mark Values without keys

- (void)encodeValueOfObjCType:(const char *)type at:(const void *)value {
  raiseAbstractMethod(self, _cmd);
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)value {
  raiseAbstractMethod(self, _cmd);
}

- (void)decodeValueOfObjCType:(const char *)type
                           at:(void *)value
                         size:(NSUInteger)size {
  if (size != sizeOfType(type))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"a value of type %s does not have size %lu", type, size);
  [self decodeValueOfObjCType:type at:value];
}

- (void)encodeValuesOfObjCTypes:(const char *)types, ... {
  va_list values;
  va_start(values, types);
  while (*types)
    [self encodeValueOfObjCType:takeType(&types).UTF8String
                             at:va_arg(values, const void *)];
  va_end(values);
}

- (void)decodeValuesOfObjCTypes:(const char *)types, ... {
  va_list values;
  va_start(values, types);
  while (*types)
    [self decodeValueOfObjCType:takeType(&types).UTF8String
                             at:va_arg(values, void *)];
  va_end(values);
}

- (void)encodeArrayOfObjCType:(const char *)type
                        count:(NSUInteger)count
                           at:(const void *)values {
  [self
      encodeValueOfObjCType:[NSString stringWithFormat:@"[%lu%s]", count, type]
                                .UTF8String
                         at:values];
}

- (void)decodeArrayOfObjCType:(const char *)type
                        count:(NSUInteger)count
                           at:(void *)values {
  [self
      decodeValueOfObjCType:[NSString stringWithFormat:@"[%lu%s]", count, type]
                                .UTF8String
                         at:values];
}

- (void)encodeObject:(id)object {
  [self encodeValueOfObjCType:@encode(id) at:&object];
}

- (void)encodeRootObject:(id)object {
  [self encodeObject:object];
}

- (void)encodeBycopyObject:(id)object {
  [self encodeObject:object];
}

- (void)encodeByrefObject:(id)object {
  [self encodeObject:object];
}

- (void)encodeConditionalObject:(id)object {
  [self encodeObject:object];
}

- (id)decodeObject {
  // The primitive gives its caller an object to own.
  CFTypeRef object = NULL;
  [self decodeValueOfObjCType:@encode(id) at:&object];
  return CFBridgingRelease(object);
}

- (void)encodePropertyList:(id)list {
  [self encodeObject:list];
}

- (id)decodePropertyList {
  return [self decodeObject];
}

- (void)encodeDataObject:(NSData *)data {
  [self encodeObject:data];
}

- (NSData *)decodeDataObject {
  id data = [self decodeObject];
  if (data && ![data isKindOfClass:[NSData class]])
    return failDecoding(self, @"The next value is not data.");
  return data;
}

- (void)encodeBytes:(const void *)bytes length:(NSUInteger)length {
  [self encodeDataObject:[NSData dataWithBytes:bytes length:length]];
}

- (void *)decodeBytesWithReturnedLength:(NSUInteger *)length {
  __autoreleasing NSMutableData *data = [[self decodeDataObject] mutableCopy];
  *length = data.length;
  return data.mutableBytes;
}

@end

@implementation NSObject (NSCoderMethods)

- (Class)classForCoder {
  return [self class];
}

- (id)replacementObjectForCoder:(NSCoder *)coder {
  return self;
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder {
  return self;
}

@end
