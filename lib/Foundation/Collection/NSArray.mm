// NSArray's creation and queries, in terms of its primitive methods.

#import "Collection/Description.h"
#import "Collection/Objects.h"
#import <Foundation/NSIndexSet.h>

using namespace foundation;

@implementation NSArray

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (count)
    raiseAbstractMethod([self autorelease], _cmd);
  return [super init];
}

- (NSUInteger)count {
  raiseAbstractMethod(self, _cmd);
}

- (id)objectAtIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  NSUInteger count = self.count;
  id object = state->state < count ? [self objectAtIndex:state->state] : nil;
  return yieldObject(object, count, state, buffer);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSArray alloc] initWithArray:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableArray alloc] initWithArray:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSArray class]] && [self isEqualToArray:other];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

@end

@implementation NSArray (NSArrayCreation)

+ (instancetype)array {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)arrayWithObject:(id)object {
  return [self arrayWithObjects:&object count:1];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)arrayWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self arrayWithObjects:objects.data() count:objects.size()];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

- (instancetype)initWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self initWithObjects:objects.data() count:objects.size()];
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)flag {
  Objects objects = objectsInArray(array);
  if (flag)
    copyEach(objects);
  return [self initWithObjects:objects.data() count:objects.size()];
}

@end

@implementation NSArray (NSExtendedArray)

- (id)firstObject {
  return self.count ? [self objectAtIndex:0] : nil;
}

- (id)lastObject {
  NSUInteger count = self.count;
  return count ? [self objectAtIndex:count - 1] : nil;
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return [self objectAtIndex:index];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
  NSMutableArray *objects = [NSMutableArray array];
  [self enumerateObjectsAtIndexes:indexes
                          options:0
                       usingBlock:^(id object, NSUInteger, BOOL *) {
                         [objects addObject:object];
                       }];
  return [NSArray arrayWithArray:objects];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  for (NSUInteger i = 0; i < range.length; i++)
    objects[i] = [self objectAtIndex:range.location + i];
}

- (void)getObjects:(id[])objects {
  [self getObjects:objects range:NSMakeRange(0, self.count)];
}

- (BOOL)containsObject:(id)object {
  return [self indexOfObject:object] != NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object {
  return [self indexOfObject:object inRange:NSMakeRange(0, self.count)];
}

- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  for (NSUInteger i = range.location; i < NSMaxRange(range); i++) {
    id element = [self objectAtIndex:i];
    if (element == object || [object isEqual:element])
      return i;
  }
  return NSNotFound;
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
  return [self indexOfObjectIdenticalTo:object
                                inRange:NSMakeRange(0, self.count)];
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
    if ([self objectAtIndex:i] == object)
      return i;
  return NSNotFound;
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
  id candidates = searchable(other);
  for (id object in self)
    if ([candidates containsObject:object])
      return object;
  return nil;
}

- (BOOL)isEqualToArray:(NSArray *)other {
  if (other == self)
    return YES;
  if (!other || other.count != self.count)
    return NO;
  NSUInteger index = 0;
  for (id object in self) {
    id counterpart = [other objectAtIndex:index++];
    if (object != counterpart && ![object isEqual:counterpart])
      return NO;
  }
  return YES;
}

- (NSArray *)arrayByAddingObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  Objects objects = objectsInArray(self);
  objects.push_back(object);
  return makeArray(objects);
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other {
  Objects objects = objectsInArray(self);
  for (id object in other)
    objects.push_back(object);
  return makeArray(objects);
}

- (NSArray *)subarrayWithRange:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  Objects objects(range.length);
  [self getObjects:objects.data() range:range];
  return makeArray(objects);
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
  NSMutableString *joined = [NSMutableString string];
  NSString *pending = nil;
  for (id object in self) {
    if (pending)
      [joined appendString:pending];
    [joined appendString:_NSDescriptionOf(object)];
    pending = separator;
  }
  return [[joined copy] autorelease];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return _NSDescribeList(self, @"(", @")", locale, level);
}

@end
