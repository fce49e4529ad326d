#import <CoreData/NSManagedObjectModel.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSManagedObjectID : NSObject <NSCopying>
@property(readonly) NSEntityDescription *entity;
/// Until the object is first saved.
@property(readonly, getter=isTemporaryID) BOOL temporaryID;
@end

/// Each property of its entity has accessors, which keep inverses up to date.
@interface NSManagedObject : NSObject
- (__kindof NSManagedObject *)initWithEntity:(NSEntityDescription *)entity
              insertIntoManagedObjectContext:
                  (nullable NSManagedObjectContext *)context;
- (instancetype)initWithContext:(NSManagedObjectContext *)context;

@property(nonatomic, readonly) NSEntityDescription *entity;
@property(nonatomic, readonly) NSManagedObjectID *objectID;
@property(nonatomic, nullable, readonly, weak)
    NSManagedObjectContext *managedObjectContext;
@property(nonatomic, readonly, getter=isInserted) BOOL inserted;
@property(nonatomic, readonly, getter=isUpdated) BOOL updated;
@property(nonatomic, readonly, getter=isDeleted) BOOL deleted;
@property(nonatomic, readonly, getter=isFault) BOOL fault;
@property(nonatomic, readonly) BOOL hasChanges;

- (void)willAccessValueForKey:(nullable NSString *)key;
- (void)didAccessValueForKey:(nullable NSString *)key;
/// These two notify nobody, and leave inverses alone.
- (nullable id)primitiveValueForKey:(NSString *)key;
- (void)setPrimitiveValue:(nullable id)value forKey:(NSString *)key;

// For subclasses.
- (void)awakeFromInsert;
- (void)awakeFromFetch;
- (void)prepareForDeletion;
- (void)willSave;
- (void)didSave;
- (BOOL)validateForInsert:(NSError **)error;
- (BOOL)validateForUpdate:(NSError **)error;
- (BOOL)validateForDelete:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
