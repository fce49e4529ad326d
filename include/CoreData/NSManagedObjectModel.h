#import <Foundation/Foundation.h>

@class NSEntityDescription, NSManagedObject, NSManagedObjectContext,
    NSManagedObjectModel;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSAttributeType) {
  NSUndefinedAttributeType = 0,
  NSInteger16AttributeType = 100,
  NSInteger32AttributeType = 200,
  NSInteger64AttributeType = 300,
  NSDecimalAttributeType = 400,
  NSDoubleAttributeType = 500,
  NSFloatAttributeType = 600,
  NSStringAttributeType = 700,
  NSBooleanAttributeType = 800,
  NSDateAttributeType = 900,
  NSBinaryDataAttributeType = 1000,
  NSUUIDAttributeType = 1100,
  NSURIAttributeType = 1200,
  NSTransformableAttributeType = 1800,
};

typedef NS_ENUM(NSUInteger, NSDeleteRule) {
  NSNoActionDeleteRule,
  NSNullifyDeleteRule,
  NSCascadeDeleteRule,
  NSDenyDeleteRule,
};

@interface NSPropertyDescription : NSObject
@property(nonatomic, readonly, weak) NSEntityDescription *entity;
@property(nonatomic, copy) NSString *name;
@property(nonatomic, getter=isOptional) BOOL optional;
@property(nonatomic, getter=isTransient) BOOL transient;
@property(nonatomic, nullable) NSDictionary *userInfo;
@end

@interface NSAttributeDescription : NSPropertyDescription
@property(nonatomic) NSAttributeType attributeType;
@property(nonatomic, nullable, readonly) NSString *attributeValueClassName;
@property(nonatomic, nullable) id defaultValue;
@end

@interface NSRelationshipDescription : NSPropertyDescription
@property(nonatomic, nullable, weak) NSEntityDescription *destinationEntity;
@property(nonatomic, nullable, weak)
    NSRelationshipDescription *inverseRelationship;
/// It is to many unless this is 1.
@property(nonatomic) NSUInteger maxCount;
@property(nonatomic) NSUInteger minCount;
@property(nonatomic) NSDeleteRule deleteRule;
@property(nonatomic, readonly, getter=isToMany) BOOL toMany;
@property(nonatomic, getter=isOrdered) BOOL ordered;
@end

@interface NSEntityDescription : NSObject
+ (nullable NSEntityDescription *)entityForName:(NSString *)name
                         inManagedObjectContext:
                             (NSManagedObjectContext *)context;
+ (__kindof NSManagedObject *)insertNewObjectForEntityForName:(NSString *)name
                                       inManagedObjectContext:
                                           (NSManagedObjectContext *)context;

@property(nonatomic, readonly, weak) NSManagedObjectModel *managedObjectModel;
@property(nonatomic, nullable, copy) NSString *name;
@property(nonatomic, null_resettable, copy) NSString *managedObjectClassName;
@property(nonatomic, nullable) NSDictionary *userInfo;
@property(nonatomic, copy) NSArray<NSEntityDescription *> *subentities;
@property(nonatomic, nullable, readonly, weak) NSEntityDescription *superentity;
- (BOOL)isKindOfEntity:(NSEntityDescription *)entity;

/// These four include what it inherits.
@property(nonatomic, copy)
    NSArray<__kindof NSPropertyDescription *> *properties;
@property(nonatomic, readonly)
    NSDictionary<NSString *, __kindof NSPropertyDescription *>
        *propertiesByName;
@property(nonatomic, readonly)
    NSDictionary<NSString *, NSAttributeDescription *> *attributesByName;
@property(nonatomic, readonly)
    NSDictionary<NSString *, NSRelationshipDescription *> *relationshipsByName;
@end

/// A `.momd` or `.mom` holds the model's source, as objc-build copies it.
@interface NSManagedObjectModel : NSObject
+ (nullable NSManagedObjectModel *)mergedModelFromBundles:
    (nullable NSArray<NSBundle *> *)bundles;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
@property(nonatomic, copy) NSArray<NSEntityDescription *> *entities;
@property(nonatomic, readonly)
    NSDictionary<NSString *, NSEntityDescription *> *entitiesByName;
@end

NS_ASSUME_NONNULL_END
