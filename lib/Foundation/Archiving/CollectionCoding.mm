// NSCoding for the collections.

#import "Archiving/BuiltinCoding.h"
#import "Base/Varints.h"
#import <Foundation/NSError.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

using namespace foundation;

NSString *foundation::numbered(NSString *name, NSUInteger index) {
  return [NSString stringWithFormat:@"%@.%lu", name, index];
}

static void encodeNumbered(NSCoder *coder, id<NSFastEnumeration> objects,
                           NSString *name) {
  NSUInteger index = 0;
  for (id object in objects)
    [coder encodeObject:object forKey:numbered(name, index++)];
}

void foundation::encodeObjects(NSCoder *coder, id<NSFastEnumeration> objects,
                               ListKey key) {
  if ([coder isKindOfClass:[NSKeyedArchiver class]])
    [(NSKeyedArchiver *)coder _encodeObjects:objects forKey:key.all];
  else
    encodeNumbered(coder, objects, key.each);
}

NSArray *foundation::decodeObjects(NSCoder *coder, ListKey key) {
  if ([coder isKindOfClass:[NSKeyedUnarchiver class]] &&
      [coder containsValueForKey:key.all])
    return [(NSKeyedUnarchiver *)coder _decodeObjectsForKey:key.all];
  NSMutableArray *objects = [NSMutableArray array];
  for (NSString *name;
       [coder containsValueForKey:name = numbered(key.each, objects.count)];) {
    id object = [coder decodeObjectForKey:name];
    if (!object || !spend(coder, sizeof(id)))
      return failDecoding(coder, @"An element of a collection is nil.");
    [objects addObject:object];
  }
  return coder.error ? nil : objects;
}

/// Comparing collections walks them, which a cycle would make endless, and
/// sharing exponential. So they are walked here first, within bounds.
static bool isComparable(NSCoder *coder, id object, size_t depth) {
  if ([object isKindOfClass:[NSString class]])
    return true;
  if (depth > plist::MaxDepth || !spend(coder, sizeof(id)))
    return false;
  bool isDictionary = [object isKindOfClass:[NSDictionary class]];
  if (isDictionary || [object isKindOfClass:[NSArray class]] ||
      [object isKindOfClass:[NSSet class]] ||
      [object isKindOfClass:[NSOrderedSet class]]) {
    for (id element in object)
      if (!spend(coder, 1) || !isComparable(coder, element, depth + 1) ||
          (isDictionary &&
           !isComparable(coder, [object objectForKey:element], depth + 1)))
        return false;
  } else if ([object isKindOfClass:[NSError class]]) {
    return isComparable(coder, [object userInfo], depth + 1);
  }
  return true;
}

id foundation::comparable(NSCoder *coder, id object) {
  return isComparable(coder, object, 0)
             ? object
             : failDecoding(coder, @"A key or a member of a set holds itself, "
                                   @"or nests too deeply.");
}

NSArray *foundation::decodeKeys(NSCoder *coder, ListKey key) {
  return comparable(coder, decodeObjects(coder, key));
}

ARCHIVE_AS(NSMutableArray)
ARCHIVE_AS(NSMutableDictionary)
ARCHIVE_AS(NSMutableSet)
ARCHIVE_AS(NSMutableOrderedSet)
ARCHIVE_AS(NSMutableIndexSet)

@implementation NSArray (NSCoding)

SECURE_CODING_AS(NSArray)

- (void)encodeWithCoder:(NSCoder *)coder {
  encodeObjects(coder, self, ObjectsKey);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *objects = decodeObjects(coder, ObjectsKey);
  return objects ? [self initWithArray:objects] : nil;
}

@end

@implementation NSDictionary (NSCoding)

SECURE_CODING_AS(NSDictionary)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSArray *keys = self.allKeys;
  encodeObjects(coder, keys, KeysKey);
  encodeObjects(coder, [self objectsForKeys:keys notFoundMarker:self],
                ObjectsKey);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *keys = decodeKeys(coder, KeysKey),
          *objects = decodeObjects(coder, ObjectsKey);
  if (!keys || !objects || keys.count != objects.count)
    return failDecoding(coder,
                        @"A dictionary's keys and objects do not match.");
  for (id key in keys)
    if (![key respondsToSelector:@selector(copyWithZone:)])
      return failDecoding(coder, @"A dictionary's key cannot be copied.");
  return [self initWithObjects:objects forKeys:keys];
}

@end

@implementation NSSet (NSCoding)

SECURE_CODING_AS(NSSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  encodeObjects(coder, self, ObjectsKey);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *objects = decodeKeys(coder, ObjectsKey);
  return objects ? [self initWithArray:objects] : nil;
}

@end

@interface NSCountedSet ()
- (void)_addObject:(id)object times:(NSUInteger)times;
@end

@implementation NSCountedSet (NSCoding)

- (Class)classForCoder {
  return [self class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:self.count forKey:@"NS.count"];
  NSUInteger index = 0;
  for (id object in self) {
    [coder encodeObject:object
                 forKey:[NSString stringWithFormat:@"NS.object%lu", index]];
    [coder encodeInteger:[self countForObject:object]
                  forKey:[NSString stringWithFormat:@"NS.count%lu", index++]];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [self init];
  for (NSInteger i = 0, count = [coder decodeIntegerForKey:@"NS.count"];
       i < count; i++) {
    id object = comparable(
        coder,
        [coder
            decodeObjectForKey:[NSString stringWithFormat:@"NS.object%ld", i]]);
    NSInteger times = [coder
        decodeIntegerForKey:[NSString stringWithFormat:@"NS.count%ld", i]];
    if (!object || times < 1)
      return failDecoding(coder, @"A counted set is damaged.");
    [self _addObject:object times:times];
  }
  return self;
}

@end

@implementation NSOrderedSet (NSCoding)

SECURE_CODING_AS(NSOrderedSet)

// Apple's ordered sets read no list.
- (void)encodeWithCoder:(NSCoder *)coder {
  encodeNumbered(coder, self, ObjectsKey.each);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *objects = decodeKeys(coder, ObjectsKey);
  return objects ? [self initWithArray:objects] : nil;
}

@end

@implementation NSIndexSet (NSCoding)

SECURE_CODING_AS(NSIndexSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableData *data = [NSMutableData data];
  __block NSInteger count = 0;
  [self enumerateRangesUsingBlock:^(NSRange range, BOOL *) {
    appendVarint(data, range.location);
    appendVarint(data, range.length);
    count++;
  }];
  [coder encodeInteger:count forKey:@"NSRangeCount"];
  if (count == 1) {
    [coder encodeInteger:self.firstIndex forKey:@"NSLocation"];
    [coder encodeInteger:self.count forKey:@"NSLength"];
  } else if (count) {
    [coder encodeObject:data forKey:@"NSRangeData"];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger count = [coder decodeIntegerForKey:@"NSRangeCount"];
  std::vector<NSUInteger> numbers;
  bool isSound = true;
  if (count == 1)
    numbers = {NSUInteger([coder decodeIntegerForKey:@"NSLocation"]),
               NSUInteger([coder decodeIntegerForKey:@"NSLength"])};
  else if (count)
    isSound = readVarints(decodeChecked(coder, [NSData class], @"NSRangeData"),
                          numbers);
  isSound = isSound && numbers.size() / 2 == count &&
            spend(coder, count * sizeof(NSRange));
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
  for (NSUInteger i = 0, end = 0; isSound && i < count; i++) {
    NSRange range = NSMakeRange(numbers[2 * i], numbers[2 * i + 1]);
    isSound = range.location >= end && range.location < NSNotFound &&
              range.length <= NSNotFound - range.location;
    if (isSound)
      [indexes addIndexesInRange:range];
    end = NSMaxRange(range);
  }
  return isSound ? [self initWithIndexSet:indexes]
                 : failDecoding(coder, @"An index set is damaged.");
}

@end
