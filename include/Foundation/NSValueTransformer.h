// Named conversions from one value to another.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSValueTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSNegateBooleanTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNilTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNotNilTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const
    NSKeyedUnarchiveFromDataTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const
    NSSecureUnarchiveFromDataTransformerName;

@interface NSValueTransformer : NSObject
+ (void)setValueTransformer:(nullable NSValueTransformer *)transformer
                    forName:(NSValueTransformerName)name;
/// The name of a subclass registers an instance of it.
+ (nullable NSValueTransformer *)valueTransformerForName:
    (NSValueTransformerName)name;
+ (NSArray<NSValueTransformerName> *)valueTransformerNames;

/// A subclass overrides these. By default a value stays as it is, and the
/// reverse is the same transformation.
+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
- (nullable id)transformedValue:(nullable id)value;
- (nullable id)reverseTransformedValue:(nullable id)value;
@end

/// From the data of a keyed archive to its root object.
@interface NSSecureUnarchiveFromDataTransformer : NSValueTransformer
@property(class, readonly, copy) NSArray<Class> *allowedTopLevelClasses;
@end

NS_ASSUME_NONNULL_END
