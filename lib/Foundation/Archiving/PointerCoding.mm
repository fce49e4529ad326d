// NSCoding for the collections that may hold objects weakly. What is held
// weakly is archived only if something else in the archive holds it too.

#import "Archiving/BuiltinCoding.h"
#import "Pointers/Policy.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSHashTable.h>
#import <Foundation/NSMapTable.h>
#import <Foundation/NSPointerArray.h>

using namespace foundation;

namespace {

/// One side of a collection: its members, keys or values.
struct Column {
  NSPointerFunctionsOptions options;
  std::vector<id> objects;
};

bool holdsObjects(NSPointerFunctionsOptions options) {
  NSPointerFunctionsOptions memory =
      options &
      ~(NSPointerFunctionsCopyIn | NSPointerFunctionsObjectPointerPersonality);
  return memory == NSPointerFunctionsStrongMemory ||
         memory == NSPointerFunctionsWeakMemory;
}

/// Raises if the collection cannot be made again from its options.
NSPointerFunctionsOptions optionsOf(NSPointerFunctions *functions) {
  NSPointerFunctionsOptions options =
      Policy::of(functions, nil, nullptr).options;
  NSPointerFunctions *usual =
      holdsObjects(options)
          ? [NSPointerFunctions pointerFunctionsWithOptions:options]
          : nil;
  if (!usual || usual.hashFunction != functions.hashFunction ||
      usual.isEqualFunction != functions.isEqualFunction ||
      usual.acquireFunction != functions.acquireFunction)
    [NSException raise:NSInvalidArchiveOperationException
                format:@"Only a collection of objects, with the usual "
                       @"functions, can be archived."];
  return options;
}

void encodeColumn(NSCoder *coder, const Column &column, NSString *name) {
  [coder encodeInteger:column.options
                forKey:[name stringByAppendingString:@".options"]];
  [coder encodeInteger:column.objects.size() forKey:@"NS.count"];
  bool isWeak = (column.options & 0xFF) == NSPointerFunctionsWeakMemory;
  for (size_t i = 0; i < column.objects.size(); i++) {
    if (isWeak)
      [coder encodeConditionalObject:column.objects[i]
                              forKey:numbered(name, i)];
    else
      [coder encodeObject:column.objects[i] forKey:numbered(name, i)];
  }
}

bool decodeColumn(NSCoder *coder, Column &column, NSString *name,
                  bool isCompared) {
  column.options =
      [coder decodeIntegerForKey:[name stringByAppendingString:@".options"]];
  NSUInteger count = [coder decodeIntegerForKey:@"NS.count"];
  for (NSUInteger i = 0;
       i < count && [coder containsValueForKey:numbered(name, i)]; i++) {
    id object = [coder decodeObjectForKey:numbered(name, i)];
    column.objects.push_back(isCompared ? comparable(coder, object) : object);
  }
  if (holdsObjects(column.options) && column.objects.size() == count &&
      spend(coder, count * sizeof(id)))
    return true;
  failDecoding(coder, @"A collection is damaged.");
  return false;
}

} // namespace

@implementation NSHashTable (NSCoding)

SECURE_CODING_AS(NSHashTable)

- (void)encodeWithCoder:(NSCoder *)coder {
  Column members{optionsOf(self.pointerFunctions), {}};
  for (id object in self)
    members.objects.push_back(object);
  encodeColumn(coder, members, ObjectsKey.each);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  Column members;
  if (!decodeColumn(coder, members, ObjectsKey.each, /*isCompared=*/true))
    return nil;
  self = [self initWithOptions:members.options capacity:0];
  for (id object : members.objects)
    if (object)
      [self addObject:object];
  return self;
}

@end

@implementation NSMapTable (NSCoding)

SECURE_CODING_AS(NSMapTable)

- (void)encodeWithCoder:(NSCoder *)coder {
  Column keys{optionsOf(self.keyPointerFunctions), {}},
      values{optionsOf(self.valuePointerFunctions), {}};
  for (id key in self) {
    keys.objects.push_back(key);
    values.objects.push_back([self objectForKey:key]);
  }
  encodeColumn(coder, keys, KeysKey.each);
  encodeColumn(coder, values, ObjectsKey.each);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  Column keys, values;
  if (!decodeColumn(coder, keys, KeysKey.each, /*isCompared=*/true) ||
      !decodeColumn(coder, values, ObjectsKey.each, /*isCompared=*/false))
    return nil;
  self = [self initWithKeyOptions:keys.options
                     valueOptions:values.options
                         capacity:0];
  for (size_t i = 0; i < keys.objects.size(); i++)
    if (keys.objects[i] && values.objects[i])
      [self setObject:values.objects[i] forKey:keys.objects[i]];
  return self;
}

@end

@implementation NSPointerArray (NSCoding)

SECURE_CODING_AS(NSPointerArray)

- (void)encodeWithCoder:(NSCoder *)coder {
  Column elements{optionsOf(self.pointerFunctions), {}};
  for (NSUInteger i = 0; i < self.count; i++)
    elements.objects.push_back((__bridge id)[self pointerAtIndex:i]);
  encodeColumn(coder, elements, ObjectsKey.each);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  Column elements;
  if (!decodeColumn(coder, elements, ObjectsKey.each, /*isCompared=*/false))
    return nil;
  self = [self initWithOptions:elements.options];
  for (id object : elements.objects)
    [self addPointer:(__bridge void *)object];
  return self;
}

@end
