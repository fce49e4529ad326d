#pragma once

#import <CoreData/CoreData.h>

/// The subclass, made at run time, that has the accessors of an entity.
Class classOfEntity(NSEntityDescription *entity);

@interface NSManagedObjectID ()
@property NSEntityDescription *entity;
@property(getter=isTemporaryID) BOOL temporaryID;
@end

/// An object's values as they were saved, with IDs in place of objects.
typedef NSDictionary<NSString *, id> Row;

@interface NSManagedObject ()
@property(nonatomic, weak) NSManagedObjectContext *managedObjectContext;
/// What it was read from. Each save makes a new one.
@property(nonatomic, readonly) Row *_row;
- (instancetype)initWithFaultID:(NSManagedObjectID *)objectID;
/// Takes a row from its values.
- (Row *)_commit;
- (void)_becomeFault;

- (void)_setValue:(id)value forProperty:(NSPropertyDescription *)property;
- (void)_add:(id<NSFastEnumeration>)objects
          to:(NSRelationshipDescription *)relationship;
- (void)_remove:(id<NSFastEnumeration>)objects
           from:(NSRelationshipDescription *)relationship;
/// Also for a relationship to one.
- (NSArray<NSManagedObject *> *)_objectsIn:
    (NSRelationshipDescription *)relationship;
- (void)_leaveInverseOf:(NSRelationshipDescription *)relationship;
@end

@interface NSManagedObjectContext ()
@property(nonatomic, readonly)
    NSMutableOrderedSet<NSManagedObject *> *_inserted,
    *_updated, *_deleted;
- (Row *)_rowWithID:(NSManagedObjectID *)objectID;
@end
