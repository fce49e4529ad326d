// As on Apple's systems, each entity gets a subclass such as `Person_Person_`
// with the accessors that its class left @dynamic.

#import "Private.h"
#import <objc/runtime.h>

static char ClassKey, ModelledKeysKey;

/// A method that the user wrote stays.
static void addMethod(Class cls, NSString *name, NSString *types, id block) {
  SEL selector = NSSelectorFromString(name);
  Method written = class_getInstanceMethod(cls, selector);
  if (written == class_getInstanceMethod(NSObject.class, selector))
    class_addMethod(cls, selector, imp_implementationWithBlock(block),
                    types.UTF8String);
}

static NSString *capitalized(NSString *key) {
  return key.length ? [[key substringToIndex:1].uppercaseString
                          stringByAppendingString:[key substringFromIndex:1]]
                    : key;
}

static NSString *attributeOf(objc_property_t declared, const char *name) {
  char *value = declared ? property_copyAttributeValue(declared, name) : NULL;
  NSString *text = value ? @(value) : nil;
  free(value);
  return text;
}

/// The accessors have the type of the class's property of that name.
static void addAccessors(Class cls, NSString *name, BOOL isDate,
                         id (^get)(NSManagedObject *),
                         void (^set)(NSManagedObject *, id)) {
  objc_property_t declared = class_getProperty(cls, name.UTF8String);
  NSString *type = [attributeOf(declared, "T") ?: @"@" substringToIndex:1];
  id getter = get, setter = set;
  switch ([type characterAtIndex:0]) {
#define SCALAR(code, Type, unbox)                                              \
  case code: {                                                                 \
    getter = [^(id self) {                                                     \
      return (Type)[get(self) unbox];                                          \
    } copy];                                                                   \
    setter = [^(id self, Type value) {                                         \
      set(self, @(value));                                                     \
    } copy];                                                                   \
    break;                                                                     \
  }
    SCALAR('B', _Bool, boolValue)
    SCALAR('c', signed char, charValue)
    SCALAR('C', unsigned char, charValue)
    SCALAR('s', short, shortValue)
    SCALAR('S', unsigned short, shortValue)
    SCALAR('i', int, intValue)
    SCALAR('I', unsigned, intValue)
    SCALAR('q', long long, longLongValue)
    SCALAR('Q', unsigned long long, longLongValue)
    SCALAR('f', float, floatValue)
    SCALAR('d', double, doubleValue)
#undef SCALAR
  default:
    break;
  }
  if (isDate && [type isEqual:@"d"]) {
    getter = [^(id self) {
      return [(NSDate *)get(self) timeIntervalSinceReferenceDate];
    } copy];
    setter = [^(id self, NSTimeInterval value) {
      set(self, [NSDate dateWithTimeIntervalSinceReferenceDate:value]);
    } copy];
  }
  addMethod(cls, attributeOf(declared, "G") ?: name,
            [type stringByAppendingString:@"@:"], getter);
  addMethod(cls,
            attributeOf(declared, "S")
                ?: [NSString stringWithFormat:@"set%@:", capitalized(name)],
            [@"v@:" stringByAppendingString:type], setter);
}

static void addMutators(Class cls, NSRelationshipDescription *relationship) {
  void (^add)(NSString *, id) = ^(NSString *format, id block) {
    addMethod(cls,
              [format
                  stringByReplacingOccurrencesOfString:@"Key"
                                            withString:capitalized(
                                                           relationship.name)],
              @"v@:@", block);
  };
  add(@"addKeyObject:", ^(NSManagedObject *self, id object) {
    [self _add:@[ object ] to:relationship];
  });
  add(@"removeKeyObject:", ^(NSManagedObject *self, id object) {
    [self _remove:@[ object ] from:relationship];
  });
  add(@"addKey:", ^(NSManagedObject *self, id objects) {
    [self _add:objects to:relationship];
  });
  add(@"removeKey:", ^(NSManagedObject *self, id objects) {
    [self _remove:objects from:relationship];
  });
}

static void addProperty(Class cls, __kindof NSPropertyDescription *property) {
  NSString *key = property.name;
  BOOL isAttribute = [property isKindOfClass:NSAttributeDescription.class];
  BOOL isDate = isAttribute && [property attributeType] == NSDateAttributeType;
  id (^get)(NSManagedObject *) = ^(NSManagedObject *self) {
    return [self primitiveValueForKey:key];
  };
  addAccessors(cls, key, isDate, get, ^(NSManagedObject *self, id value) {
    [self _setValue:value forProperty:property];
  });
  addAccessors(cls, [@"primitive" stringByAppendingString:capitalized(key)],
               isDate, get, ^(NSManagedObject *self, id value) {
                 [self setPrimitiveValue:value forKey:key];
               });
  if (!isAttribute && [property isToMany])
    addMutators(cls, property);
}

static Class makeClass(NSEntityDescription *entity) {
  Class named = NSClassFromString(entity.managedObjectClassName);
  if (![named isSubclassOfClass:NSManagedObject.class]) {
    NSLog(@"Core Data: there is no managed class '%@' for the entity '%@'",
          entity.managedObjectClassName, entity.name);
    named = NSManagedObject.class;
  }
  NSString *stem = [NSString stringWithFormat:@"%@_%@_", named, entity.name];
  static unsigned duplicates;
  if (NSClassFromString(stem))
    stem = [stem stringByAppendingFormat:@"%u", ++duplicates];
  Class cls = objc_allocateClassPair(named, stem.UTF8String, 0);
  IMP disguise = imp_implementationWithBlock(^(__unused id self) {
    return named;
  });
  class_addMethod(cls, @selector(class), disguise, "#@:");
  class_addMethod(object_getClass(cls), @selector(class), disguise, "#@:");
  objc_registerClassPair(cls);
  for (NSPropertyDescription *property in entity.properties)
    addProperty(cls, property);
  NSSet *known = objc_getAssociatedObject(named, &ModelledKeysKey);
  objc_setAssociatedObject(
      named, &ModelledKeysKey,
      [known ?: [NSSet set]
          setByAddingObjectsFromArray:entity.propertiesByName.allKeys],
      OBJC_ASSOCIATION_RETAIN);
  return cls;
}

Class classOfEntity(NSEntityDescription *entity) {
  @synchronized(NSManagedObject.class) {
    if (!objc_getAssociatedObject(entity, &ClassKey))
      objc_setAssociatedObject(entity, &ClassKey, makeClass(entity),
                               OBJC_ASSOCIATION_ASSIGN);
    return objc_getAssociatedObject(entity, &ClassKey);
  }
}

@implementation NSManagedObject (Observing)

/// The accessors notify, also when a change comes by an inverse.
+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  for (Class cls = self; cls; cls = class_getSuperclass(cls))
    if ([objc_getAssociatedObject(cls, &ModelledKeysKey) containsObject:key])
      return NO;
  return [super automaticallyNotifiesObserversForKey:key];
}

@end
