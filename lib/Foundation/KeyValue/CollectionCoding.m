// Key-value coding for collections, and the operators such as @sum.

#import "KeyValue/Accessors.h"
#import "Support/Raise.h"
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>

NSKeyValueOperator const NSAverageKeyValueOperator = @"avg";
NSKeyValueOperator const NSCountKeyValueOperator = @"count";
NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator =
    @"distinctUnionOfArrays";
NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator =
    @"distinctUnionOfObjects";
NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator =
    @"distinctUnionOfSets";
NSKeyValueOperator const NSMaximumKeyValueOperator = @"max";
NSKeyValueOperator const NSMinimumKeyValueOperator = @"min";
NSKeyValueOperator const NSSumKeyValueOperator = @"sum";
NSKeyValueOperator const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSKeyValueOperator const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

static BOOL isOperator(NSString *key) {
  return key.length && [key characterAtIndex:0] == '@';
}

/// Leaves out the elements whose value is nil.
static NSArray *valuesAtKeyPath(id collection, NSString *keyPath) {
  NSMutableArray *values = [NSMutableArray array];
  for (id element in collection) {
    id value = [element valueForKeyPath:keyPath];
    if (value)
      [values addObject:value];
  }
  return values;
}

/// A long double holds every 64-bit integer, so their sums stay exact.
static long double total(NSArray *values) {
  long double sum = 0;
  for (id value in values) {
    char type =
        [value isKindOfClass:[NSNumber class]] ? *[value objCType] : 'd';
    if (type == 'd' || type == 'f')
      sum += [value doubleValue];
    else if (type == 'Q')
      sum += [value unsignedLongLongValue];
    else
      sum += [value longLongValue];
  }
  return sum;
}

static NSNumber *number(long double value) {
  BOOL isInteger =
      value >= LLONG_MIN && value <= LLONG_MAX && value == (long long)value;
  return isInteger ? @((long long)value) : @((double)value);
}

/// Amounts of money are added in decimal. Nil if no value is a decimal.
static NSDecimalNumber *decimalTotal(NSArray *values) {
  if ([values indexOfObjectPassingTest:^BOOL(
                  id value, __unused NSUInteger index, __unused BOOL *stop) {
        return [value isKindOfClass:[NSDecimalNumber class]];
      }] == NSNotFound)
    return nil;
  NSDecimalNumber *sum = NSDecimalNumber.zero;
  for (id value in values) {
    NSNumber *term =
        [value isKindOfClass:[NSNumber class]] ? value : @([value doubleValue]);
    sum = [sum
        decimalNumberByAdding:[NSDecimalNumber
                                  decimalNumberWithDecimal:term.decimalValue]];
  }
  return sum;
}

static NSNumber *average(NSArray *values, NSUInteger count) {
  NSDecimalNumber *divisor = [NSDecimalNumber decimalNumberWithMantissa:count
                                                               exponent:0
                                                             isNegative:NO];
  return [decimalTotal(values) decimalNumberByDividingBy:divisor]
             ?: number(total(values) / count);
}

static id extreme(NSArray *values, NSComparisonResult whenBeaten) {
  id best = nil;
  for (id value in values)
    if (value != [NSNull null] &&
        (!best || [(NSNumber *)best compare:value] == whenBeaten))
      best = value;
  return best;
}

static NSArray *flattened(NSArray *collections) {
  NSMutableArray *all = [NSMutableArray array];
  for (id collection in collections)
    for (id element in collection)
      [all addObject:element];
  return all;
}

static id distinct(id collection, NSArray *values) {
  if ([collection isKindOfClass:[NSSet class]])
    return [NSSet setWithArray:values];
  return [[NSOrderedSet orderedSetWithArray:values].array copy];
}

static id applyOperator(id collection, NSKeyValueOperator name,
                        NSString *keyPath) {
  if ([name isEqual:NSCountKeyValueOperator])
    return @([collection count]);
  NSArray *values = valuesAtKeyPath(collection, keyPath);
  if ([name isEqual:NSSumKeyValueOperator])
    return decimalTotal(values) ?: number(total(values));
  if ([name isEqual:NSAverageKeyValueOperator])
    return [collection count] ? average(values, [collection count]) : nil;
  if ([name isEqual:NSMinimumKeyValueOperator])
    return extreme(values, NSOrderedDescending);
  if ([name isEqual:NSMaximumKeyValueOperator])
    return extreme(values, NSOrderedAscending);
  if ([name isEqual:NSUnionOfObjectsKeyValueOperator])
    return values;
  if ([name isEqual:NSDistinctUnionOfObjectsKeyValueOperator])
    return distinct(collection, values);
  if ([name isEqual:NSUnionOfArraysKeyValueOperator] ||
      [name isEqual:NSUnionOfSetsKeyValueOperator])
    return flattened(values);
  if ([name isEqual:NSDistinctUnionOfArraysKeyValueOperator] ||
      [name isEqual:NSDistinctUnionOfSetsKeyValueOperator])
    return distinct(collection, flattened(values));
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString stringWithFormat:@"[<%@ %p> valueForKeyPath:]: this class does "
                                 @"not implement the %@ operation.",
                                 [collection class], collection, name]);
}

static id collectionValueForKeyPath(id collection, NSString *keyPath) {
  NSString *rest, *key = firstKey(keyPath, &rest);
  if (!rest)
    return [collection valueForKey:key];
  if (isOperator(key))
    return applyOperator(collection, [key substringFromIndex:1], rest);
  return [[collection valueForKey:key] valueForKeyPath:rest];
}

static void setValueInEach(id collection, id value, NSString *key) {
  for (id element in collection)
    [element setValue:value forKey:key];
}

static id addValuesOfEach(id results, id collection, NSString *key,
                          id placeholder) {
  for (id element in collection) {
    id value = [element valueForKey:key];
    if (value || placeholder)
      [results addObject:value ? value : placeholder];
  }
  return [results copy];
}

@implementation NSArray (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (isOperator(key))
    return [super valueForKey:[key substringFromIndex:1]];
  return addValuesOfEach([NSMutableArray array], self, key, [NSNull null]);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return collectionValueForKeyPath(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  setValueInEach(self, value, key);
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (isOperator(key))
    return [super valueForKey:[key substringFromIndex:1]];
  return addValuesOfEach([NSMutableSet set], self, key, nil);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return collectionValueForKeyPath(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  setValueInEach(self, value, key);
}

@end

@implementation NSOrderedSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (isOperator(key))
    return [super valueForKey:[key substringFromIndex:1]];
  return addValuesOfEach([NSMutableOrderedSet orderedSet], self, key, nil);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return collectionValueForKeyPath(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  setValueInEach(self, value, key);
}

@end

@implementation NSDictionary (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if ([key isKindOfClass:[NSString class]] && isOperator(key))
    return [super valueForKey:[key substringFromIndex:1]];
  return [self objectForKey:key];
}

@end

@implementation NSMutableDictionary (NSKeyValueCoding)

- (void)setValue:(id)value forKey:(NSString *)key {
  self[key] = value;
}

@end
