// The store, and the contexts that read it and save to it.

#import "Private.h"
#import "Support/NamedConstant.h"

NSString *const NSInMemoryStoreType = @"InMemory";
NAMED_CONSTANT(NSManagedObjectContextWillSaveNotification);
NAMED_CONSTANT(NSManagedObjectContextDidSaveNotification);
NSString *const NSInsertedObjectsKey = @"inserted";
NSString *const NSUpdatedObjectsKey = @"updated";
NSString *const NSDeletedObjectsKey = @"deleted";

static BOOL fail(NSError **error, NSInteger code, NSString *description) {
  if (error)
    *error =
        [NSError errorWithDomain:NSCocoaErrorDomain
                            code:code
                        userInfo:@{NSLocalizedDescriptionKey : description}];
  return NO;
}

@interface NSPersistentStore ()
/// Used under the store's lock.
@property NSMutableDictionary<NSManagedObjectID *, Row *> *_rows;
@end

@implementation NSPersistentStore
- (NSString *)type {
  return NSInMemoryStoreType;
}
@end

@interface NSPersistentStoreCoordinator ()
@property NSArray<NSPersistentStore *> *persistentStores;
@end

@implementation NSPersistentStoreCoordinator

- (instancetype)initWithManagedObjectModel:(NSManagedObjectModel *)model {
  if ((self = [super init])) {
    _managedObjectModel = model;
    _persistentStores = @[];
  }
  return self;
}

- (NSPersistentStore *)addPersistentStoreWithType:(NSString *)type
                                    configuration:(NSString *)configuration
                                              URL:(NSURL *)url
                                          options:(NSDictionary *)options
                                            error:(NSError **)error {
  if (![type isEqual:NSInMemoryStoreType]) {
    fail(error, NSPersistentStoreInvalidTypeError,
         @"Only a store in memory is built in.");
    return nil;
  }
  NSPersistentStore *store = [NSPersistentStore new];
  store._rows = [NSMutableDictionary dictionary];
  self.persistentStores = [self.persistentStores arrayByAddingObject:store];
  return store;
}

@end

@implementation NSFetchRequest
@synthesize entityName = _entityName;

+ (instancetype)fetchRequestWithEntityName:(NSString *)name {
  return [[self alloc] initWithEntityName:name];
}

- (instancetype)init {
  if ((self = [super init]))
    _includesSubentities = _returnsObjectsAsFaults = YES;
  return self;
}

- (instancetype)initWithEntityName:(NSString *)name {
  if ((self = [self init]))
    _entityName = [name copy];
  return self;
}

- (NSString *)entityName {
  return _entity.name ?: _entityName;
}

@end

@implementation NSManagedObjectContext {
  NSMutableDictionary<NSManagedObjectID *, NSManagedObject *> *_objects;
  /// Those that are deleted, and whose rules have not been applied.
  NSMutableArray<NSManagedObject *> *_leaving;
  dispatch_queue_t _queue;
}

- (instancetype)init {
  return [self initWithConcurrencyType:NSConfinementConcurrencyType];
}

- (instancetype)initWithConcurrencyType:
    (NSManagedObjectContextConcurrencyType)type {
  if ((self = [super init])) {
    _concurrencyType = type;
    _objects = [NSMutableDictionary dictionary];
    _leaving = [NSMutableArray array];
    __inserted = [NSMutableOrderedSet orderedSet];
    __updated = [NSMutableOrderedSet orderedSet];
    __deleted = [NSMutableOrderedSet orderedSet];
    if (type == NSPrivateQueueConcurrencyType) {
      _queue = dispatch_queue_create("NSManagedObjectContext", NULL);
      dispatch_queue_set_specific(_queue, &_queue, &_queue, NULL);
    }
  }
  return self;
}

/// Related objects hold each other until they are faults.
- (void)dealloc {
  [_objects.allValues makeObjectsPerformSelector:@selector(_becomeFault)];
}

- (dispatch_queue_t)_requireQueue {
  if (_concurrencyType == NSConfinementConcurrencyType)
    [NSException
         raise:NSInvalidArgumentException
        format:@"Can only use -performBlock: on an "
               @"NSManagedObjectContext that was created with a queue."];
  return _queue ?: dispatch_get_main_queue();
}

- (void)performBlock:(void (^)(void))block {
  dispatch_async([self _requireQueue], ^{
    block();
    [self processPendingChanges];
  });
}

- (void)performBlockAndWait:(NS_NOESCAPE void (^)(void))block {
  dispatch_queue_t queue = [self _requireQueue];
  if (_queue ? dispatch_get_specific(&_queue) != NULL : NSThread.isMainThread)
    block();
  else
    dispatch_sync(queue, block);
}

#pragma mark Reading

- (NSPersistentStore *)_store {
  return self.persistentStoreCoordinator.persistentStores.firstObject;
}

- (Row *)_rowWithID:(NSManagedObjectID *)objectID {
  @synchronized([self _store]) {
    return [self _store]._rows[objectID];
  }
}

- (NSManagedObject *)objectWithID:(NSManagedObjectID *)objectID {
  if (!_objects[objectID]) {
    _objects[objectID] = [[NSManagedObject alloc] initWithFaultID:objectID];
    _objects[objectID].managedObjectContext = self;
  }
  return _objects[objectID];
}

- (NSArray *)executeFetchRequest:(NSFetchRequest *)request
                           error:(NSError **)error {
  NSEntityDescription *entity =
      [NSEntityDescription entityForName:request.entityName
                  inManagedObjectContext:self];
  if (!entity)
    [NSException raise:NSInvalidArgumentException
                format:@"A fetch request must have an entity of the model."];
  [self processPendingChanges];
  NSArray *all;
  @synchronized([self _store]) {
    all = [self _store]._rows.allKeys ?: @[];
  }
  all = [all
      arrayByAddingObjectsFromArray:[__inserted.array valueForKey:@"objectID"]];
  NSMutableArray<NSManagedObject *> *found = [NSMutableArray array];
  for (NSManagedObjectID *each in all)
    if ((request.includesSubentities ? [each.entity isKindOfEntity:entity]
                                     : each.entity == entity) &&
        ![self objectWithID:each].deleted)
      [found addObject:_objects[each]];
  if (request.predicate)
    [found filterUsingPredicate:request.predicate];
  [found sortUsingDescriptors:request.sortDescriptors ?: @[]];
  NSUInteger start = MIN(request.fetchOffset, found.count);
  NSArray *wanted = [found
      subarrayWithRange:NSMakeRange(start,
                                    MIN(found.count - start,
                                        request.fetchLimit ?: NSUIntegerMax))];
  if (!request.returnsObjectsAsFaults)
    for (NSManagedObject *each in wanted)
      [each willAccessValueForKey:nil];
  return wanted;
}

- (NSUInteger)countForFetchRequest:(NSFetchRequest *)request
                             error:(NSError **)error {
  return [self executeFetchRequest:request error:error].count;
}

#pragma mark Changing

- (void)insertObject:(NSManagedObject *)object {
  if ([__deleted containsObject:object]) {
    [__deleted removeObject:object];
    [_leaving removeObject:object];
    [object.objectID.temporaryID ? __inserted : __updated addObject:object];
  }
  if (object.managedObjectContext == self)
    return;
  if (object.managedObjectContext)
    [NSException raise:NSInvalidArgumentException
                format:@"An NSManagedObject may only be in one context."];
  object.managedObjectContext = self;
  _objects[object.objectID] = object;
  [__inserted addObject:object];
  [object awakeFromInsert];
}

- (void)deleteObject:(NSManagedObject *)object {
  if (object.managedObjectContext != self)
    [NSException raise:NSInvalidArgumentException
                format:@"An NSManagedObjectContext cannot delete objects in "
                       @"other contexts."];
  if (object.deleted)
    return;
  [object willAccessValueForKey:nil];
  [object prepareForDeletion];
  [__inserted removeObject:object];
  [__updated removeObject:object];
  [__deleted addObject:object];
  [_leaving addObject:object];
}

- (void)processPendingChanges {
  while (_leaving.count) {
    NSManagedObject *object = _leaving.lastObject;
    [_leaving removeLastObject];
    for (NSRelationshipDescription *each in object.entity.relationshipsByName
             .allValues) {
      if (each.deleteRule == NSCascadeDeleteRule)
        for (NSManagedObject *other in [object _objectsIn:each])
          [self deleteObject:other];
      else if (each.deleteRule == NSNullifyDeleteRule)
        [object _leaveInverseOf:each];
    }
  }
}

- (BOOL)hasChanges {
  return __inserted.count || __updated.count || __deleted.count;
}

- (NSSet *)insertedObjects {
  return [NSSet setWithArray:__inserted.array];
}

- (NSSet *)updatedObjects {
  return [NSSet setWithArray:__updated.array];
}

- (NSSet *)deletedObjects {
  return [NSSet setWithArray:__deleted.array];
}

#pragma mark Saving

- (NSArray<NSManagedObject *> *)_changedObjects {
  return [[__inserted.array arrayByAddingObjectsFromArray:__updated.array]
      arrayByAddingObjectsFromArray:__deleted.array];
}

- (void)_dismiss:(NSArray<NSManagedObject *> *)objects {
  for (NSManagedObject *each in objects) {
    [each _becomeFault];
    each.managedObjectContext = nil;
    [_objects removeObjectForKey:each.objectID];
  }
}

- (void)_forgetChanges {
  for (id each in @[ __inserted, __updated, __deleted, _leaving ])
    [each removeAllObjects];
}

- (BOOL)_validate:(NSError **)error {
  for (NSManagedObject *each in [self _changedObjects])
    if (!(each.deleted    ? [each validateForDelete:error]
          : each.inserted ? [each validateForInsert:error]
                          : [each validateForUpdate:error]))
      return NO;
  return YES;
}

- (BOOL)_write:(NSError **)error {
  NSPersistentStore *store = [self _store];
  @synchronized(store) {
    for (NSManagedObject *each in [self _changedObjects])
      if (each._row != store._rows[each.objectID])
        return fail(error, NSManagedObjectMergeError,
                    @"Could not merge changes.");
    for (NSManagedObject *each in [self _changedObjects])
      store._rows[each.objectID] = each.deleted ? nil : [each _commit];
  }
  return YES;
}

- (BOOL)save:(NSError **)error {
  if (!self.hasChanges)
    return YES;
  // Apple's gives no error either.
  if (!self.persistentStoreCoordinator)
    return NO;
  if (![self _store])
    [NSException raise:NSInternalInconsistencyException
                format:@"This NSPersistentStoreCoordinator has no persistent "
                       @"stores. It cannot perform a save operation."];
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  [center postNotificationName:NSManagedObjectContextWillSaveNotification
                        object:self];
  [self processPendingChanges];
  [[self _changedObjects] makeObjectsPerformSelector:@selector(willSave)];
  [self processPendingChanges];
  if (![self _validate:error] || ![self _write:error])
    return NO;
  NSDictionary<NSString *, NSSet *> *changes = @{
    NSInsertedObjectsKey : self.insertedObjects,
    NSUpdatedObjectsKey : self.updatedObjects,
    NSDeletedObjectsKey : self.deletedObjects
  };
  NSArray *saved = [self _changedObjects];
  [self _forgetChanges];
  [saved makeObjectsPerformSelector:@selector(didSave)];
  [center postNotificationName:NSManagedObjectContextDidSaveNotification
                        object:self
                      userInfo:changes];
  [self _dismiss:changes[NSDeletedObjectsKey].allObjects];
  return YES;
}

- (void)rollback {
  for (NSManagedObject *each in [self _changedObjects]) {
    if (each.objectID.temporaryID)
      [self _dismiss:@[ each ]];
    [each _becomeFault];
  }
  [self _forgetChanges];
}

- (void)reset {
  [self _dismiss:_objects.allValues];
  [self _forgetChanges];
}

@end
