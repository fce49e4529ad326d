#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// The abstract keyed coder that NSCoding's methods take; there is no archiver.
/// A subclass supplies the two primitives, and scalars reach them as numbers.
@interface NSCoder : NSObject
- (void)encodeObject:(nullable id)object forKey:(NSString *)key;
- (nullable id)decodeObjectForKey:(NSString *)key;

@property(readonly) BOOL allowsKeyedCoding;
- (BOOL)containsValueForKey:(NSString *)key;
/// Gives nil if the object is of another class.
- (nullable id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key;

- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInt:(int)value forKey:(NSString *)key;
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key;
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key;
- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key;
- (void)encodeFloat:(float)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;

- (BOOL)decodeBoolForKey:(NSString *)key;
- (int)decodeIntForKey:(NSString *)key;
- (int32_t)decodeInt32ForKey:(NSString *)key;
- (int64_t)decodeInt64ForKey:(NSString *)key;
- (NSInteger)decodeIntegerForKey:(NSString *)key;
- (float)decodeFloatForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
@end

NS_ASSUME_NONNULL_END
