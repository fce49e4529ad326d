#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSData, NSDictionary<KeyType, ObjectType>, NSError,
    NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSDecodingFailurePolicy) {
  NSDecodingFailurePolicyRaiseException,
  NSDecodingFailurePolicySetErrorAndReturn,
};

FOUNDATION_EXPORT NSExceptionName const NSInvalidArchiveOperationException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidUnarchiveOperationException;

/// The abstract keyed coder that NSCoding's methods take.
/// A subclass supplies the two primitives, and scalars reach them as numbers.
@interface NSCoder : NSObject
- (void)encodeObject:(nullable id)object forKey:(NSString *)key;
- (nullable id)decodeObjectForKey:(NSString *)key;

@property(readonly) BOOL allowsKeyedCoding;
- (BOOL)containsValueForKey:(NSString *)key;
/// Stands for nil, unless the object is also encoded unconditionally.
- (void)encodeConditionalObject:(nullable id)object forKey:(NSString *)key;

- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInt:(int)value forKey:(NSString *)key;
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key;
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key;
- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key;
- (void)encodeFloat:(float)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;
- (void)encodeBytes:(nullable const uint8_t *)bytes
             length:(NSUInteger)length
             forKey:(NSString *)key;

- (BOOL)decodeBoolForKey:(NSString *)key;
- (int)decodeIntForKey:(NSString *)key;
- (int32_t)decodeInt32ForKey:(NSString *)key;
- (int64_t)decodeInt64ForKey:(NSString *)key;
- (NSInteger)decodeIntegerForKey:(NSString *)key;
- (float)decodeFloatForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
- (nullable const uint8_t *)decodeBytesForKey:(NSString *)key
                               returnedLength:(nullable NSUInteger *)length
    NS_RETURNS_INNER_POINTER;

// Secure coding. The classes hold for the object and for what it contains.
@property(readonly) BOOL requiresSecureCoding;
@property(nullable, readonly, copy) NSSet<Class> *allowedClasses;
- (nullable id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key;
- (nullable id)decodeObjectOfClasses:(nullable NSSet<Class> *)classes
                              forKey:(NSString *)key;
- (nullable id)decodePropertyListForKey:(NSString *)key;
// These take no collection within the collection.
- (nullable NSArray *)decodeArrayOfObjectsOfClass:(Class)cls
                                           forKey:(NSString *)key;
- (nullable NSArray *)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                             forKey:(NSString *)key;
- (nullable NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                            objectsOfClass:(Class)objectClass
                                                    forKey:(NSString *)key;
- (nullable NSDictionary *)
    decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                     objectsOfClasses:(NSSet<Class> *)objectClasses
                               forKey:(NSString *)key;

// Failure. An -initWithCoder: calls -failWithError:, and then returns nil.
@property(readonly) NSDecodingFailurePolicy decodingFailurePolicy;
@property(nullable, readonly, copy) NSError *error;
- (void)failWithError:(NSError *)error;
- (nullable id)decodeTopLevelObjectAndReturnError:(NSError **)error;
- (nullable id)decodeTopLevelObjectForKey:(NSString *)key
                                    error:(NSError **)error;
- (nullable id)decodeTopLevelObjectOfClass:(Class)cls
                                    forKey:(NSString *)key
                                     error:(NSError **)error;
- (nullable id)decodeTopLevelObjectOfClasses:(nullable NSSet<Class> *)classes
                                      forKey:(NSString *)key
                                       error:(NSError **)error;

// Values in order, without keys. The first two are the primitives.
- (void)encodeValueOfObjCType:(const char *)type at:(const void *)value;
- (void)decodeValueOfObjCType:(const char *)type at:(void *)value;
- (void)decodeValueOfObjCType:(const char *)type
                           at:(void *)value
                         size:(NSUInteger)size;
- (void)encodeValuesOfObjCTypes:(const char *)types, ...;
- (void)decodeValuesOfObjCTypes:(const char *)types, ...;
- (void)encodeArrayOfObjCType:(const char *)type
                        count:(NSUInteger)count
                           at:(const void *)values;
- (void)decodeArrayOfObjCType:(const char *)type
                        count:(NSUInteger)count
                           at:(void *)values;
- (void)encodeObject:(nullable id)object;
- (void)encodeRootObject:(id)object;
- (void)encodeBycopyObject:(nullable id)object;
- (void)encodeByrefObject:(nullable id)object;
- (void)encodeConditionalObject:(nullable id)object;
- (nullable id)decodeObject;
- (void)encodeDataObject:(NSData *)data;
- (nullable NSData *)decodeDataObject;
- (void)encodePropertyList:(id)list;
- (nullable id)decodePropertyList;
- (void)encodeBytes:(nullable const void *)bytes length:(NSUInteger)length;
- (nullable void *)decodeBytesWithReturnedLength:(NSUInteger *)length
    NS_RETURNS_INNER_POINTER;
@end

@interface NSObject (NSCoderMethods)
/// The class that an archive names. A class cluster gives its public class.
@property(readonly) Class classForCoder;
- (nullable id)replacementObjectForCoder:(NSCoder *)coder;
- (nullable id)awakeAfterUsingCoder:(NSCoder *)coder NS_REPLACES_RECEIVER;
@end

NS_ASSUME_NONNULL_END
