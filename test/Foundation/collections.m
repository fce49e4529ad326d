// Arrays, dictionaries, sets, index sets, weak tables and sort descriptors, with their misuse.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions -Wno-nonnull
// RUN: %run %s
#import "Inputs/Check.h"

static NSArray *words(NSString *text) { return text.length ? [text componentsSeparatedByString:@" "] : @[]; }
static NSString *joined(id<NSFastEnumeration> all) {
  NSMutableArray *each = [NSMutableArray array];
  for (id object in all)
    [each addObject:object];
  return [each componentsJoinedByString:@" "];
}
static NSSet *setOf(NSString *text) { return [NSSet setWithArray:words(text)]; }
static NSIndexSet *indexes(NSString *text) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  for (NSString *word in words(text))
    [set addIndex:word.integerValue];
  return set;
}
static const NSComparator byLength = ^(id a, id b) { return [@([a length]) compare:@([b length])]; };

static void removeWhileEnumerating(id collection) {
  for (id __unused object in collection)
    [collection removeAllObjects];
}

static void testArrays(void) {
  NSArray *array = words(@"a bb c bb");
  CHECK([array indexOfObject:@"bb" inRange:NSMakeRange(2, 2)] == 3 && [array indexOfObject:nil] == NSNotFound);
  CHECK(![@[] firstObject] && ![@[] lastObject] && ![array isEqualToArray:nil]);
  CHECK_EQUAL([array firstObjectCommonWithArray:words(@"z c")], @"c");
  CHECK_EQUAL([array subarrayWithRange:NSMakeRange(4, 0)], @[]);
  CHECK_EQUAL([array objectsAtIndexes:indexes(@"0 2")], words(@"a c"));
  CHECK_EQUAL(joined([array reverseObjectEnumerator]), @"bb c bb a");
  CHECK_EQUAL([array indexesOfObjectsPassingTest:^BOOL(id word, NSUInteger i, BOOL *stop) { return [word length] == 2; }], indexes(@"1 3"));
  CHECK_EQUAL([words(@"dd b cc a") sortedArrayWithOptions:NSSortStable usingComparator:byLength], words(@"b a dd cc"));
  // At every length a sort is stable, and loses nothing to a comparator that contradicts itself.
  NSMutableArray *numbers = [NSMutableArray array];
  __block unsigned seed = 1;
  for (int count = 0; count < 70; count++) {
    [numbers addObject:@(count)];
    NSArray *shuffled = [numbers sortedArrayUsingComparator:^(id a, id b) { return (NSComparisonResult)(rand_r(&seed) % 3 - 1); }];
    CHECK_EQUAL([shuffled sortedArrayUsingSelector:@selector(compare:)], numbers);
    NSMutableArray *expected = [NSMutableArray array];
    for (int rest = 0; rest < 4; rest++)
      for (NSNumber *number in shuffled)
        if (number.intValue % 4 == rest)
          [expected addObject:number];
    NSComparator byRest = ^(NSNumber *a, NSNumber *b) { return [@(a.intValue % 4) compare:@(b.intValue % 4)]; };
    CHECK_EQUAL([shuffled sortedArrayUsingComparator:byRest], expected);
  }
  NSArray *sorted = words(@"a bb cc dddd");
  NSRange all = NSMakeRange(0, 4);
  CHECK([sorted indexOfObject:@"xx" inSortedRange:all options:NSBinarySearchingLastEqual usingComparator:byLength] == 2);
  CHECK([sorted indexOfObject:@"xxx" inSortedRange:all options:0 usingComparator:byLength] == NSNotFound);
  CHECK([sorted indexOfObject:@"xxx" inSortedRange:all options:NSBinarySearchingInsertionIndex usingComparator:byLength] == 3);
  CHECK_EQUAL([(@[ @"a b", @1, @[ @"x" ], @{@"k" : @""} ]) description],
              @"(\n    \"a b\",\n    1,\n        (\n        x\n    ),\n        {\n        k = \"\";\n    }\n)");
  CHECK_RAISES(NSRangeException, array[4]);
  CHECK_RAISES(NSRangeException, [array subarrayWithRange:NSMakeRange(1, NSUIntegerMax)]);
  CHECK_RAISES(NSInvalidArgumentException, [array arrayByAddingObject:nil]);

  NSMutableArray *list = [array mutableCopy];
  [list addObjectsFromArray:list];
  [list removeObject:@"bb"];
  [list insertObjects:words(@"x y") atIndexes:indexes(@"0 5")];
  CHECK_EQUAL(list, words(@"x a c a c y"));
  [list removeObjectsAtIndexes:indexes(@"1 3")];
  [list replaceObjectsInRange:NSMakeRange(1, 2) withObjectsFromArray:words(@"p q r")];
  [list exchangeObjectAtIndex:0 withObjectAtIndex:4];
  list[5] = @"end";
  CHECK_EQUAL(list, words(@"y p q r x end"));
  CHECK_RAISES(NSRangeException, [list insertObject:@"z" atIndex:7]);
  CHECK_RAISES(NSInvalidArgumentException, [list addObject:nil]);
  CHECK_RAISES(NSGenericException, removeWhileEnumerating(list));

  NSEnumerator *enumerator = [array objectEnumerator];
  [enumerator nextObject];
  CHECK_EQUAL([enumerator allObjects], words(@"bb c bb"));
  CHECK(![enumerator nextObject]);
}

static void testDictionaries(void) {
  NSMutableString *key = [@"one" mutableCopy];
  NSMutableDictionary *map = [NSMutableDictionary dictionaryWithObjectsAndKeys:@1, key, @2, @"two", nil];
  [key appendString:@"!"];
  map[@3.0] = @3;
  map[@"two"] = nil;
  CHECK_EQUAL(map, (@{@"one" : @1, @3 : @3}));
  CHECK_EQUAL([map keysSortedByValueUsingSelector:@selector(compare:)], (@[ @"one", @3 ]));
  CHECK_EQUAL([map objectsForKeys:words(@"one no") notFoundMarker:@0], (@[ @1, @0 ]));
  CHECK_EQUAL([map allKeysForObject:@1], @[ @"one" ]);
  CHECK_EQUAL([map keysOfEntriesPassingTest:^BOOL(id k, id value, BOOL *stop) { return [value intValue] < 2; }], setOf(@"one"));
  CHECK(![map objectForKey:nil] && [[map copy] hash] == map.hash);
  CHECK_EQUAL([(@{@"b" : @"é", @"a" : @2}) description], @"{\n    a = 2;\n    b = \"\\U00e9\";\n}");
  [map setDictionary:map];
  CHECK(map.count == 2);
  CHECK_RAISES(NSInvalidArgumentException, [map setObject:nil forKey:@"k"]);
  CHECK_RAISES(NSInvalidArgumentException, [map setObject:@1 forKey:nil]);
  CHECK_RAISES(NSInvalidArgumentException, [map removeObjectForKey:nil]);
  CHECK_RAISES(NSInvalidArgumentException, [NSDictionary dictionaryWithObjects:@[ @1 ] forKeys:@[]]);
  CHECK_RAISES(NSGenericException, removeWhileEnumerating(map));
}

static void testOrderOfKeys(void) {
  NSMutableDictionary *map = [NSMutableDictionary dictionary];
  for (NSString *key in words(@"e b d a c b"))
    map[key] = key;
  CHECK_EQUAL(map.allKeys, words(@"e b d a c"));
  [map removeObjectsForKeys:words(@"e d c")];
  map[@"e"] = @"e";
  CHECK_EQUAL([[map copy] allValues], words(@"b a e"));
  [map removeAllObjects];
  map[@"z"] = @"z";
  CHECK_EQUAL(map.allKeys, words(@"z"));
  CHECK_EQUAL(setOf(@"c a b a").allObjects, words(@"c a b"));

  NSString *same = @"k";
  CHECK_EQUAL((@{@"k" : @1, same : @2}), @{@"k" : @1});
}

static void testSets(void) {
  NSMutableSet *set = [setOf(@"a b c a") mutableCopy];
  CHECK(set.count == 3 && [setOf(@"") isSubsetOfSet:set] && ![set intersectsSet:setOf(@"z")] && ![setOf(@"") anyObject]);
  [set unionSet:setOf(@"d")];
  [set minusSet:setOf(@"a z")];
  [set intersectSet:setOf(@"b d e")];
  CHECK_EQUAL(set, setOf(@"d b"));
  CHECK_EQUAL([setOf(@"x") description], @"{(\n    x\n)}");
  CHECK_RAISES(NSInvalidArgumentException, [set addObject:nil]);
  CHECK_RAISES(NSGenericException, removeWhileEnumerating([set mutableCopy]));
  [set minusSet:set];
  CHECK(set.count == 0);

  NSCountedSet *bag = [NSCountedSet setWithArray:words(@"a b a a")];
  [bag removeObject:@"a"];
  [bag removeObject:@"b"];
  CHECK(bag.count == 1 && [bag countForObject:@"a"] == 2 && [bag countForObject:@"b"] == 0);
  CHECK([(NSCountedSet *)[bag copy] countForObject:@"a"] == 2);

  NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:words(@"c a c b d")];
  NSArray *view = ordered.array;
  [ordered insertObject:@"b" atIndex:0];
  [ordered moveObjectsAtIndexes:indexes(@"0 1") toIndex:1];
  CHECK_EQUAL(joined(ordered), @"b c a d");
  [ordered removeObject:@"c"];
  CHECK([ordered indexOfObject:@"d"] == 2 && [ordered indexOfObject:@"c"] == NSNotFound);
  CHECK_EQUAL(view, words(@"b a d"));
  CHECK(![ordered isEqual:ordered.reversedOrderedSet] && [ordered.set isEqual:setOf(@"a b d")]);
  id replacements[] = {@"x", @"d", @"y"};
  [ordered replaceObjectsInRange:NSMakeRange(0, 2) withObjects:replacements count:3];
  [ordered replaceObjectsAtIndexes:indexes(@"1") withObjects:words(@"z")];
  CHECK_EQUAL(joined(ordered), @"x z d");
  CHECK_EQUAL(joined([NSOrderedSet orderedSetWithOrderedSet:ordered range:NSMakeRange(1, 2) copyItems:YES]), @"z d");
  CHECK([ordered indexOfObjectAtIndexes:indexes(@"1 2") options:NSEnumerationReverse passingTest:^(id o, NSUInteger i, BOOL *stop) { return YES; }] == 2);
  CHECK_RAISES(NSRangeException, ordered[3]);
  CHECK_RAISES(NSGenericException, removeWhileEnumerating(ordered));
}

static void testIndexSets(void) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(2, 6)];
  [set removeIndexesInRange:NSMakeRange(4, 2)];
  [set addIndex:8];
  CHECK_EQUAL(set, indexes(@"2 3 6 7 8"));
  CHECK([set indexGreaterThanIndex:3] == 6 && [set indexLessThanIndex:2] == NSNotFound && [set indexLessThanOrEqualToIndex:5] == 3);
  CHECK([set countOfIndexesInRange:NSMakeRange(3, 4)] == 2 && ![set containsIndexesInRange:NSMakeRange(3, 4)]);
  NSUInteger buffer[3];
  NSRange rest = NSMakeRange(0, 20);
  CHECK([set getIndexes:buffer maxCount:3 inIndexRange:&rest] == 3 && buffer[2] == 6);
  CHECK_RANGE(rest, 7, 13);
  [set shiftIndexesStartingAtIndex:6 by:-3];
  CHECK_EQUAL(set, indexes(@"2 3 4 5"));
  CHECK([set indexWithOptions:NSEnumerationReverse passingTest:^BOOL(NSUInteger i, BOOL *stop) { return i % 2 == 0; }] == 4);
  CHECK([indexes(@"") firstIndex] == NSNotFound);
  CHECK_RAISES(NSRangeException, [set addIndexesInRange:NSMakeRange(NSNotFound - 1, 2)]);
}

static void testTables(void) {
  NSMapTable *byKey = [NSMapTable weakToStrongObjectsMapTable], *byValue = [NSMapTable strongToWeakObjectsMapTable];
  NSHashTable *members = [NSHashTable weakObjectsHashTable];
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE NSObject *object = [NSObject new];
    [byKey setObject:@1 forKey:object];
    [byValue setObject:object forKey:@1];
    [members addObject:object];
    [members addObject:nil];
    CHECK([byKey objectForKey:object] && [byValue objectForKey:@1] == object && members.anyObject == object);
  }
  CHECK(![[byKey keyEnumerator] nextObject] && ![byValue objectForKey:@1] && members.allObjects.count == 0);
  NSHashTable *identities = [NSHashTable hashTableWithOptions:NSPointerFunctionsObjectPointerPersonality];
  [identities addObject:[@"same" mutableCopy]];
  [identities addObject:[@"same" mutableCopy]];
  CHECK(identities.count == 2 && identities.setRepresentation.count == 1 && ![identities containsObject:@"same"]);
}

static void testSortDescriptors(void) {
  NSSortDescriptor *longest = [NSSortDescriptor sortDescriptorWithKey:@"length" ascending:NO];
  NSSortDescriptor *byName = [NSSortDescriptor sortDescriptorWithKey:@"self" ascending:YES selector:@selector(caseInsensitiveCompare:)];
  CHECK_EQUAL(([setOf(@"B a cc") sortedArrayUsingDescriptors:@[ longest, byName ]]), words(@"cc a B"));
  CHECK_EQUAL([words(@"cc B a") sortedArrayUsingDescriptors:@[ longest.reversedSortDescriptor ]], words(@"B a cc"));
  CHECK_EQUAL([words(@"b a") sortedArrayUsingDescriptors:@[]], words(@"b a"));
}

/// A key that counts its comparisons, which shows growth without a clock.
@interface Counted : NSObject <NSCopying>
@property NSUInteger number;
@end
static NSUInteger comparisons;
@implementation Counted
- (id)copyWithZone:(NSZone *)zone { return self; }
- (NSUInteger)hash { comparisons++; return self.number << 12; }
- (BOOL)isEqual:(Counted *)other { comparisons++; return self.number == other.number; }
@end

static void testGrowth(NSUInteger size) {
  NSMutableArray *queue = [NSMutableArray array];
  NSMutableDictionary *map = [NSMutableDictionary dictionary];
  NSMutableSet *set = [NSMutableSet set];
  NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSet];
  comparisons = 0;
  for (NSUInteger i = 0; i < size; i++) {
    Counted *key = [Counted new];
    key.number = i;
    [queue addObject:key];
    map[key] = key;
    [set addObject:key];
    [ordered addObject:key];
  }
  for (NSUInteger i = 0; i < size; i++) {
    CHECK([ordered indexOfObject:queue[0]] == i && map[queue[0]]);
    [set removeObject:queue[0]];
    [queue removeObjectAtIndex:0];
  }
  CHECK(set.count == 0 && map.count == size && comparisons < 20 * size);
}

int main(void) {
  @autoreleasepool {
    testArrays();
    testDictionaries();
    testOrderOfKeys();
    testSets();
    testIndexSets();
    testTables();
    testSortDescriptors();
    testGrowth(100000);
  }
  return finishChecks();
}
