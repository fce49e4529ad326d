#import <CoreData/NSManagedObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSInMemoryStoreType;
FOUNDATION_EXPORT NSNotificationName const
    NSManagedObjectContextWillSaveNotification,
    NSManagedObjectContextDidSaveNotification;
FOUNDATION_EXPORT NSString *const NSInsertedObjectsKey,
    *const NSUpdatedObjectsKey, *const NSDeletedObjectsKey;
FOUNDATION_EXPORT NSErrorUserInfoKey const NSValidationObjectErrorKey,
    NSValidationKeyErrorKey;

NS_ENUM(NSInteger){
    NSValidationMissingMandatoryPropertyError = 1570,
    NSValidationRelationshipLacksMinimumCountError = 1580,
    NSValidationRelationshipExceedsMaximumCountError = 1590,
    NSValidationRelationshipDeniedDeleteError = 1600,
    NSManagedObjectMergeError = 133020,
    NSPersistentStoreInvalidTypeError = 134000,
};

@interface NSPersistentStore : NSObject
@property(readonly, copy) NSString *type;
@end

@interface NSPersistentStoreCoordinator : NSObject
- (instancetype)initWithManagedObjectModel:(NSManagedObjectModel *)model;
@property(readonly) NSManagedObjectModel *managedObjectModel;
@property(readonly) NSArray<NSPersistentStore *> *persistentStores;
/// Fails for any type but NSInMemoryStoreType. Objects go in the first store.
- (nullable NSPersistentStore *)
    addPersistentStoreWithType:(NSString *)type
                 configuration:(nullable NSString *)configuration
                           URL:(nullable NSURL *)url
                       options:(nullable NSDictionary *)options
                         error:(NSError **)error;
@end

@interface NSFetchRequest<__covariant ResultType> : NSObject
+ (instancetype)fetchRequestWithEntityName:(NSString *)name;
- (instancetype)initWithEntityName:(NSString *)name;
@property(nonatomic, nullable) NSEntityDescription *entity;
@property(nonatomic, nullable, readonly) NSString *entityName;
@property(nonatomic, nullable) NSPredicate *predicate;
@property(nonatomic, nullable) NSArray<NSSortDescriptor *> *sortDescriptors;
@property(nonatomic) NSUInteger fetchOffset, fetchLimit;
@property(nonatomic) BOOL includesSubentities, returnsObjectsAsFaults;
@end

typedef NS_ENUM(NSUInteger, NSManagedObjectContextConcurrencyType) {
  NSConfinementConcurrencyType,
  NSPrivateQueueConcurrencyType,
  NSMainQueueConcurrencyType,
};

@interface NSManagedObjectContext : NSObject
- (instancetype)initWithConcurrencyType:
    (NSManagedObjectContextConcurrencyType)type;
@property(readonly) NSManagedObjectContextConcurrencyType concurrencyType;
@property(nullable) NSPersistentStoreCoordinator *persistentStoreCoordinator;
- (void)performBlock:(void (^)(void))block;
- (void)performBlockAndWait:(NS_NOESCAPE void (^)(void))block;

- (__kindof NSManagedObject *)objectWithID:(NSManagedObjectID *)objectID;
- (nullable NSArray *)executeFetchRequest:(NSFetchRequest *)request
                                    error:(NSError **)error;
- (NSUInteger)countForFetchRequest:(NSFetchRequest *)request
                             error:(NSError **)error;

- (void)insertObject:(NSManagedObject *)object;
- (void)deleteObject:(NSManagedObject *)object;
/// Applies the delete rules.
- (void)processPendingChanges;
@property(nonatomic, readonly) BOOL hasChanges;
@property(nonatomic, readonly)
    NSSet<__kindof NSManagedObject *> *insertedObjects,
    *updatedObjects, *deletedObjects;

/// Fails if an object is not valid, or if another context has saved it since
/// this one read it.
- (BOOL)save:(NSError **)error;
- (void)rollback;
- (void)reset;
@end

NS_ASSUME_NONNULL_END
