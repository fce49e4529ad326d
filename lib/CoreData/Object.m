#import "Private.h"
#import <objc/runtime.h>

NSErrorUserInfoKey const NSValidationObjectErrorKey =
    @"NSValidationErrorObject";
NSErrorUserInfoKey const NSValidationKeyErrorKey = @"NSValidationErrorKey";

@implementation NSManagedObjectID
- (id)copyWithZone:(NSZone *)zone {
  return self;
}
@end

@implementation NSManagedObject {
  /// Nil in a fault. A relationship is an NSMutableOrderedSet, even to one.
  NSMutableDictionary<NSString *, id> *_values;
  NSDictionary<NSString *, NSRelationshipDescription *> *_relationships;
}

- (instancetype)initWithFaultID:(NSManagedObjectID *)objectID {
  Class cls = classOfEntity(objectID.entity);
  if (object_getClass(self) != cls)
    self = [cls alloc];
  if ((self = [super init])) {
    _objectID = objectID;
    _entity = objectID.entity;
    _relationships = _entity.relationshipsByName;
  }
  return self;
}

- (NSManagedObject *)initWithEntity:(NSEntityDescription *)entity
     insertIntoManagedObjectContext:(NSManagedObjectContext *)context {
  if (!entity)
    [NSException raise:NSInvalidArgumentException
                format:@"An NSManagedObject of class '%@' must have a valid "
                       @"NSEntityDescription.",
                       self.class];
  NSManagedObjectID *objectID = [NSManagedObjectID new];
  objectID.entity = entity;
  objectID.temporaryID = YES;
  if ((self = [self initWithFaultID:objectID])) {
    _values = [NSMutableDictionary dictionary];
    for (NSAttributeDescription *each in entity.attributesByName.allValues)
      _values[each.name] = each.defaultValue;
    [context insertObject:self];
  }
  return self;
}

- (instancetype)initWithContext:(NSManagedObjectContext *)context {
  NSEntityDescription *found;
  for (NSEntityDescription *each in context.persistentStoreCoordinator
           .managedObjectModel.entities)
    if (NSClassFromString(each.managedObjectClassName) == self.class)
      found = each;
  return [self initWithEntity:found insertIntoManagedObjectContext:context];
}

#pragma mark State

- (BOOL)isInserted {
  return [_managedObjectContext._inserted containsObject:self];
}

- (BOOL)isUpdated {
  return [_managedObjectContext._updated containsObject:self];
}

- (BOOL)isDeleted {
  return [_managedObjectContext._deleted containsObject:self];
}

- (BOOL)hasChanges {
  return self.inserted || self.updated || self.deleted;
}

- (BOOL)isFault {
  return !_values;
}

- (void)_becomeFault {
  _values = nil;
  __row = nil;
}

/// A function, so that a partial mock of the object sees only public messages.
static NSMutableDictionary *valuesOf(NSManagedObject *self) {
  if (self->_values)
    return self->_values;
  NSManagedObjectContext *context = self->_managedObjectContext;
  Row *row = self->__row = [context _rowWithID:self->_objectID];
  self->_values = [row mutableCopy] ?: [NSMutableDictionary dictionary];
  for (NSString *key in self->_relationships) {
    NSMutableOrderedSet *objects = [NSMutableOrderedSet orderedSet];
    for (NSManagedObjectID *each in row[key])
      [objects addObject:[context objectWithID:each]];
    self->_values[key] = objects;
  }
  if (row)
    [self awakeFromFetch];
  return self->_values;
}

static NSMutableOrderedSet *relatedTo(NSManagedObject *self, NSString *key) {
  NSMutableDictionary *values = valuesOf(self);
  return values[key] ?: (values[key] = [NSMutableOrderedSet orderedSet]);
}

static void noteChange(NSManagedObject *self) {
  NSManagedObjectContext *context = self->_managedObjectContext;
  if (![context._inserted containsObject:self] &&
      ![context._deleted containsObject:self])
    [context._updated addObject:self];
}

- (Row *)_commit {
  NSMutableDictionary *row = [NSMutableDictionary dictionary];
  for (NSPropertyDescription *each in _entity.properties) {
    id value = each.transient ? nil : valuesOf(self)[each.name];
    if (_relationships[each.name])
      value = [[value array] valueForKey:@"objectID"];
    row[each.name] =
        [value conformsToProtocol:@protocol(NSCopying)] ? [value copy] : value;
  }
  _objectID.temporaryID = NO;
  return __row = row;
}

#pragma mark Values

- (void)willAccessValueForKey:(NSString *)key {
  valuesOf(self);
}

/// It is for subclasses to call and to override.
- (void)didAccessValueForKey:(NSString *)key {
}

- (void)didChangeValueForKey:(NSString *)key {
  if (_entity.propertiesByName[key])
    noteChange(self);
  [super didChangeValueForKey:key];
}

- (id)primitiveValueForKey:(NSString *)key {
  NSRelationshipDescription *relationship = _relationships[key];
  if (!relationship)
    return valuesOf(self)[key];
  NSArray *objects = relatedTo(self, key).array;
  if (!relationship.toMany)
    return objects.firstObject;
  return relationship.ordered ? [NSOrderedSet orderedSetWithArray:objects]
                              : [NSSet setWithArray:objects];
}

static NSMutableOrderedSet *membersOf(id value,
                                      NSRelationshipDescription *relationship) {
  NSMutableOrderedSet *members = [NSMutableOrderedSet orderedSet];
  for (id each in relationship.toMany || !value ? value : @[ value ])
    [members addObject:each];
  return members;
}

- (void)setPrimitiveValue:(id)value forKey:(NSString *)key {
  valuesOf(self)[key] =
      _relationships[key] ? membersOf(value, _relationships[key]) : value;
}

- (void)setNilValueForKey:(NSString *)key {
  NSPropertyDescription *property = _entity.propertiesByName[key];
  if (property)
    [self _setValue:nil forProperty:property];
  else
    [super setNilValueForKey:key];
}

static void requireKind(BOOL isRight, id value,
                        NSPropertyDescription *property) {
  if (!isRight)
    [NSException raise:NSInvalidArgumentException
                format:@"Unacceptable type of value for property \"%@\": "
                       @"given type = %@; value = %@.",
                       property.name, [value class], value];
}

- (void)_setValue:(id)value forProperty:(NSPropertyDescription *)property {
  NSString *key = property.name;
  NSRelationshipDescription *relationship = _relationships[key];
  if (relationship) {
    NSMutableOrderedSet *members = membersOf(value, relationship);
    NSMutableOrderedSet *leaving = [relatedTo(self, key) mutableCopy];
    [leaving minusOrderedSet:members];
    [self willChangeValueForKey:key];
    for (NSManagedObject *each in leaving)
      disconnect(self, relationship, each, NO);
    for (NSManagedObject *each in members)
      connect(self, relationship, each, NO);
    valuesOf(self)[key] = members;
    [self didChangeValueForKey:key];
    return;
  }
  Class wanted = NSClassFromString(
      ((NSAttributeDescription *)property).attributeValueClassName);
  if (wanted == NSDecimalNumber.class)
    wanted = NSNumber.class;
  requireKind(!value || !wanted || [value isKindOfClass:wanted], value,
              property);
  [self willChangeValueForKey:key];
  valuesOf(self)[key] = value;
  [self didChangeValueForKey:key];
}

#pragma mark Relationships

/// Changes one side only.
static void setMember(NSManagedObject *self, NSString *key,
                      NSManagedObject *other, BOOL isMember, BOOL notifies) {
  if (!key || [relatedTo(self, key) containsObject:other] == isMember)
    return;
  if (notifies)
    [self willChangeValueForKey:key];
  if (isMember)
    [relatedTo(self, key) addObject:other];
  else
    [relatedTo(self, key) removeObject:other];
  if (notifies)
    [self didChangeValueForKey:key];
}

static void disconnect(NSManagedObject *self,
                       NSRelationshipDescription *relationship,
                       NSManagedObject *other, BOOL notifies) {
  setMember(self, relationship.name, other, NO, notifies);
  setMember(other, relationship.inverseRelationship.name, self, NO, YES);
}

static void connect(NSManagedObject *self,
                    NSRelationshipDescription *relationship,
                    NSManagedObject *other, BOOL notifies) {
  requireKind([other isKindOfClass:NSManagedObject.class] &&
                  [other.entity isKindOfEntity:relationship.destinationEntity],
              other, relationship);
  // It may be a proxy.
  other = [other.managedObjectContext objectWithID:other.objectID] ?: other;
  if (other->_managedObjectContext != self->_managedObjectContext)
    [NSException raise:NSInvalidArgumentException
                format:@"Illegal attempt to establish a relationship '%@' "
                       @"between objects in different contexts",
                       relationship.name];
  NSRelationshipDescription *inverse = relationship.inverseRelationship;
  if (inverse && !inverse.toMany) {
    NSManagedObject *earlier = relatedTo(other, inverse.name).firstObject;
    if (earlier && earlier != self)
      disconnect(other, inverse, earlier, YES);
  }
  setMember(self, relationship.name, other, YES, notifies);
  setMember(other, inverse.name, self, YES, YES);
}

- (void)_add:(id<NSFastEnumeration>)objects
          to:(NSRelationshipDescription *)relationship {
  for (NSManagedObject *each in objects)
    connect(self, relationship, each, YES);
}

- (void)_remove:(id<NSFastEnumeration>)objects
           from:(NSRelationshipDescription *)relationship {
  for (NSManagedObject *each in objects)
    disconnect(self, relationship, each, YES);
}

- (NSArray *)_objectsIn:(NSRelationshipDescription *)relationship {
  return [NSArray arrayWithArray:relatedTo(self, relationship.name).array];
}

- (void)_leaveInverseOf:(NSRelationshipDescription *)relationship {
  for (NSManagedObject *each in [self _objectsIn:relationship])
    setMember(each, relationship.inverseRelationship.name, self, NO, YES);
}

#pragma mark For subclasses

- (void)awakeFromInsert {
}
- (void)awakeFromFetch {
}
- (void)prepareForDeletion {
}
- (void)willSave {
}
- (void)didSave {
}

static BOOL refuse(NSManagedObject *self, NSString *key, NSInteger code,
                   NSError **error) {
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:@{
                               NSValidationObjectErrorKey : self,
                               NSValidationKeyErrorKey : key
                             }];
  return NO;
}

static BOOL validate(NSManagedObject *self, NSError **error) {
  for (NSPropertyDescription *each in self->_entity.properties) {
    NSString *key = each.name;
    id value = [self primitiveValueForKey:key];
    if (![self validateValue:&value forKey:key error:error])
      return NO;
    NSRelationshipDescription *relationship = self->_relationships[key];
    NSUInteger count = relationship ? relatedTo(self, key).count : value != nil;
    if (!count && !each.optional)
      return refuse(self, key, NSValidationMissingMandatoryPropertyError,
                    error);
    if (count && count < relationship.minCount)
      return refuse(self, key, NSValidationRelationshipLacksMinimumCountError,
                    error);
    if (relationship.maxCount && count > relationship.maxCount)
      return refuse(self, key, NSValidationRelationshipExceedsMaximumCountError,
                    error);
  }
  return YES;
}

- (BOOL)validateForInsert:(NSError **)error {
  return validate(self, error);
}

- (BOOL)validateForUpdate:(NSError **)error {
  return validate(self, error);
}

- (BOOL)validateForDelete:(NSError **)error {
  for (NSString *key in _relationships)
    if (_relationships[key].deleteRule == NSDenyDeleteRule)
      for (NSManagedObject *each in relatedTo(self, key))
        if (!each.deleted)
          return refuse(self, key, NSValidationRelationshipDeniedDeleteError,
                        error);
  return YES;
}

@end
