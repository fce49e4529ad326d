// Descriptions, and the XML in which Xcode keeps them.

#import "Private.h"

@interface NSPropertyDescription ()
@property(nonatomic, weak) NSEntityDescription *entity;
@end

@implementation NSPropertyDescription
- (instancetype)init {
  if ((self = [super init]))
    _optional = YES;
  return self;
}
@end

static const struct {
  NSAttributeType type;
  const char *written, *className;
} AttributeTypes[] = {{NSInteger16AttributeType, "Integer 16", "NSNumber"},
                      {NSInteger32AttributeType, "Integer 32", "NSNumber"},
                      {NSInteger64AttributeType, "Integer 64", "NSNumber"},
                      {NSDecimalAttributeType, "Decimal", "NSDecimalNumber"},
                      {NSDoubleAttributeType, "Double", "NSNumber"},
                      {NSFloatAttributeType, "Float", "NSNumber"},
                      {NSStringAttributeType, "String", "NSString"},
                      {NSBooleanAttributeType, "Boolean", "NSNumber"},
                      {NSDateAttributeType, "Date", "NSDate"},
                      {NSBinaryDataAttributeType, "Binary", "NSData"},
                      {NSUUIDAttributeType, "UUID", "NSUUID"},
                      {NSURIAttributeType, "URI", "NSURL"},
                      {NSTransformableAttributeType, "Transformable", NULL}};
enum { TypeCount = sizeof AttributeTypes / sizeof *AttributeTypes };

@implementation NSAttributeDescription
- (NSString *)attributeValueClassName {
  for (int i = 0; i < TypeCount; i++)
    if (AttributeTypes[i].type == _attributeType && AttributeTypes[i].className)
      return @(AttributeTypes[i].className);
  return nil;
}
@end

@implementation NSRelationshipDescription
- (instancetype)init {
  if ((self = [super init]))
    _deleteRule = NSNullifyDeleteRule;
  return self;
}

- (BOOL)isToMany {
  return _maxCount != 1;
}
@end

static NSDictionary *byName(NSArray *descriptions, Class kind) {
  NSMutableDictionary *named = [NSMutableDictionary dictionary];
  for (NSPropertyDescription *each in descriptions)
    if ([each isKindOfClass:kind] && each.name)
      named[each.name] = each;
  return named;
}

@interface NSEntityDescription ()
@property(nonatomic, weak) NSManagedObjectModel *managedObjectModel;
@property(nonatomic, weak) NSEntityDescription *superentity;
@end

@implementation NSEntityDescription
@synthesize properties = _ownProperties;

+ (NSEntityDescription *)entityForName:(NSString *)name
                inManagedObjectContext:(NSManagedObjectContext *)context {
  return context.persistentStoreCoordinator.managedObjectModel
      .entitiesByName[name];
}

+ (NSManagedObject *)insertNewObjectForEntityForName:(NSString *)name
                              inManagedObjectContext:
                                  (NSManagedObjectContext *)context {
  NSEntityDescription *entity = [self entityForName:name
                             inManagedObjectContext:context];
  if (!entity)
    [NSException raise:NSInternalInconsistencyException
                format:@"could not locate an entity named '%@'", name];
  return [[classOfEntity(entity) alloc] initWithEntity:entity
                        insertIntoManagedObjectContext:context];
}

- (NSString *)managedObjectClassName {
  return _managedObjectClassName ?: @"NSManagedObject";
}

- (void)setSubentities:(NSArray *)subentities {
  _subentities = [subentities copy];
  for (NSEntityDescription *each in subentities)
    each.superentity = self;
}

- (BOOL)isKindOfEntity:(NSEntityDescription *)entity {
  return self == entity || [_superentity isKindOfEntity:entity];
}

- (NSArray *)properties {
  return [_superentity.properties ?: @[]
      arrayByAddingObjectsFromArray:_ownProperties ?: @[]];
}

- (void)setProperties:(NSArray *)properties {
  _ownProperties = [properties copy];
  for (NSPropertyDescription *each in properties)
    each.entity = self;
}

- (NSDictionary *)propertiesByName {
  return byName(self.properties, NSPropertyDescription.class);
}

- (NSDictionary *)attributesByName {
  return byName(self.properties, NSAttributeDescription.class);
}

- (NSDictionary *)relationshipsByName {
  return byName(self.properties, NSRelationshipDescription.class);
}

@end

static NSString *textOf(NSXMLElement *element, NSString *attribute) {
  return [element attributeForName:attribute].stringValue;
}

static NSDictionary *userInfoOf(NSXMLElement *element) {
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  for (NSXMLElement *entry in [[element elementsForName:@"userInfo"].firstObject
           elementsForName:@"entry"])
    info[textOf(entry, @"key") ?: @""] = textOf(entry, @"value");
  return info;
}

static id defaultOf(NSXMLElement *element, NSAttributeType type) {
  NSString *seconds = textOf(element, @"defaultDateTimeInterval");
  if (type == NSDateAttributeType && seconds)
    return [NSDate dateWithTimeIntervalSinceReferenceDate:seconds.doubleValue];
  NSString *text = textOf(element, @"defaultValueString");
  switch (text ? type : NSUndefinedAttributeType) {
  case NSInteger16AttributeType:
  case NSInteger32AttributeType:
  case NSInteger64AttributeType:
    return @(text.longLongValue);
  case NSDecimalAttributeType:
    return [NSDecimalNumber decimalNumberWithString:text];
  case NSDoubleAttributeType:
    return @(text.doubleValue);
  case NSFloatAttributeType:
    return @(text.floatValue);
  case NSBooleanAttributeType:
    return @(text.boolValue);
  case NSStringAttributeType:
    return text;
  case NSUUIDAttributeType:
    return [[NSUUID alloc] initWithUUIDString:text];
  case NSURIAttributeType:
    return [NSURL URLWithString:text];
  default:
    return nil;
  }
}

static NSPropertyDescription *readAttribute(NSXMLElement *element) {
  NSAttributeDescription *attribute = [NSAttributeDescription new];
  for (int i = 0; i < TypeCount; i++)
    if ([textOf(element, @"attributeType")
            isEqual:@(AttributeTypes[i].written)])
      attribute.attributeType = AttributeTypes[i].type;
  attribute.defaultValue = defaultOf(element, attribute.attributeType);
  return attribute;
}

static NSPropertyDescription *readRelationship(NSXMLElement *element) {
  NSRelationshipDescription *relationship = [NSRelationshipDescription new];
  relationship.maxCount = textOf(element, @"toMany").boolValue
                              ? textOf(element, @"maxCount").integerValue
                              : 1;
  relationship.minCount = textOf(element, @"minCount").integerValue;
  relationship.ordered = textOf(element, @"ordered").boolValue;
  NSUInteger rule = [@[ @"No Action", @"Nullify", @"Cascade", @"Deny" ]
      indexOfObject:textOf(element, @"deletionRule") ?: @""];
  if (rule != NSNotFound)
    relationship.deleteRule = rule;
  return relationship;
}

static NSEntityDescription *readEntity(NSXMLElement *element) {
  NSEntityDescription *entity = [NSEntityDescription new];
  entity.name = textOf(element, @"name") ?: @"";
  entity.managedObjectClassName = textOf(element, @"representedClassName");
  entity.userInfo = userInfoOf(element);
  entity.subentities = @[];
  NSMutableArray *properties = [NSMutableArray array];
  for (NSString *kind in @[ @"attribute", @"relationship" ]) {
    for (NSXMLElement *child in [element elementsForName:kind]) {
      NSPropertyDescription *property = [kind isEqual:@"attribute"]
                                            ? readAttribute(child)
                                            : readRelationship(child);
      property.name = textOf(child, @"name") ?: @"";
      property.optional = textOf(child, @"optional").boolValue;
      property.transient = textOf(child, @"transient").boolValue;
      property.userInfo = userInfoOf(child);
      [properties addObject:property];
    }
  }
  entity.properties = properties;
  return entity;
}

/// Replaces the names that entities have for each other.
static void connect(NSArray<NSXMLElement *> *elements,
                    NSDictionary<NSString *, NSEntityDescription *> *entities) {
  for (NSXMLElement *element in elements) {
    NSEntityDescription *entity = entities[textOf(element, @"name")];
    NSEntityDescription *parent = entities[textOf(element, @"parentEntity")];
    if (entity && ![parent isKindOfEntity:entity])
      parent.subentities = [parent.subentities arrayByAddingObject:entity];
  }
  for (NSXMLElement *element in elements) {
    NSDictionary *own = entities[textOf(element, @"name")].relationshipsByName;
    for (NSXMLElement *child in [element elementsForName:@"relationship"]) {
      NSRelationshipDescription *relationship = own[textOf(child, @"name")];
      relationship.destinationEntity =
          entities[textOf(child, @"destinationEntity")];
      relationship.inverseRelationship =
          relationship.destinationEntity
              .relationshipsByName[textOf(child, @"inverseName")];
    }
  }
}

/// The file of the current version.
static NSURL *sourceOf(NSURL *model) {
  NSDictionary *versions = [NSDictionary
      dictionaryWithContentsOfURL:
          [model URLByAppendingPathComponent:@".xccurrentversion"]];
  NSString *version = versions[@"_XCCurrentVersionName"];
  for (NSString *name in
       [NSFileManager.defaultManager contentsOfDirectoryAtPath:model.path
                                                         error:NULL])
    if (!version && [name.pathExtension isEqual:@"xcdatamodel"])
      version = name;
  return [(version ? [model URLByAppendingPathComponent:version]
                   : model) URLByAppendingPathComponent:@"contents"];
}

@implementation NSManagedObjectModel

+ (NSManagedObjectModel *)mergedModelFromBundles:(NSArray *)bundles {
  NSMutableSet *urls = [NSMutableSet set];
  for (NSBundle *bundle in bundles ?: @[ NSBundle.mainBundle ])
    for (NSString *extension in @[ @"momd", @"mom" ])
      [urls addObjectsFromArray:[bundle URLsForResourcesWithExtension:extension
                                                         subdirectory:nil]];
  NSMutableArray *entities = [NSMutableArray array];
  for (NSURL *url in urls) {
    NSManagedObjectModel *part = [[self alloc] initWithContentsOfURL:url];
    if (!part)
      return nil;
    [entities addObjectsFromArray:part.entities];
  }
  NSManagedObjectModel *model = [self new];
  model.entities = entities;
  return model;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  if (!url || !(self = [super init]))
    return nil;
  NSError *error;
  NSXMLDocument *document =
      [[NSXMLDocument alloc] initWithContentsOfURL:sourceOf(url)
                                           options:0
                                             error:&error];
  if (!document) {
    NSLog(@"Core Data: cannot read the source of the model %@: %@", url.path,
          error.localizedDescription);
    return nil;
  }
  NSArray *elements = [document.rootElement elementsForName:@"entity"];
  NSMutableArray *entities = [NSMutableArray array];
  for (NSXMLElement *element in elements)
    [entities addObject:readEntity(element)];
  self.entities = entities;
  connect(elements, self.entitiesByName);
  return self;
}

- (void)setEntities:(NSArray *)entities {
  _entities = [entities copy];
  for (NSEntityDescription *each in entities)
    each.managedObjectModel = self;
}

- (NSDictionary *)entitiesByName {
  return byName(_entities, NSEntityDescription.class);
}

@end
