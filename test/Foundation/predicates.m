// NSPredicate, NSExpression and NSValueTransformer. An argument is how many
// damaged formats to try.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s --werror
#import "Inputs/Check.h"

#define P(...) [NSPredicate predicateWithFormat:__VA_ARGS__]

static NSDictionary *person;

static NSString *const truths[] = {
    @"name == 'Zoë' && age = 30 AND NOT age != 30.0",
    @"name ==[cd] 'ZOE' and name !=[c] 'zoe' and name > 'A' and age =< 30 and age <> 1",
    @"age > 40 OR age < 40 AND TRUEPREDICATE",
    @"(age + 10) * 2 == 80 AND (age > 1 OR FALSEPREDICATE) AND ((age)) == 30",
    @"2 ** 3 ** 2 == 512 AND -2 ** 2 == -4 AND 7 / 2 == 3 AND 7 / 2.5 == 2.8 AND 1 - 2 - 3 == -4",
    @"age & 2 == 2 AND 1 << 4 | 0b1 == 0x11 AND ~0 == -1 AND 0o17 == 15 AND 1e2 == 100",
    @"9223372036854775807 + 1 > 0 AND modulus:by:(7, 4) == 3 AND abs(-2) == 2",
    @"missing == nil AND nothing == NULL AND NOT missing < 1 AND NOT missing BEGINSWITH 'a' AND name != nil",
    @"name BEGINSWITH[c] 'z' AND name ENDSWITH[d] 'oe' AND name CONTAINS 'o' AND 'o' IN name",
    @"name LIKE 'Z?*' AND name LIKE[cd] '*E' AND NOT name LIKE '?' AND 'a*' LIKE 'a\\\\*' AND NOT 'ab' LIKE 'a\\\\*'",
    @"name MATCHES 'Z.*|x' AND NOT name MATCHES 'Z' AND 'ab' MATCHES 'a|ab' AND '1' MATCHES '\\\\d' AND name MATCHES[cd] 'zoe'",
    @"age BETWEEN {30, 31} AND age IN {1, 30} AND 'A' IN[c] {'a'} AND scores CONTAINS 4",
    @"ANY pets.age > 5 AND ALL pets.age > 1 AND NONE pets.name == 'x' AND SOME scores IN {9}",
    @"pets.@count == 2 AND pets.@sum.age == 9 AND scores[0] == 4 AND scores[LAST] == 9 AND scores[SIZE] == 3",
    @"SELF['age'] == 30 AND pets[FIRST].name == \"Rex\" AND #size == 1 AND SELF.size == 1",
    @"SUBQUERY(pets, $p, $p.age > 5 AND age == 30).@count == 1",
    @"sum(scores) == 17 AND median:(scores) == 4 AND mode:(scores)[0] == 4 AND max({1, age}) == 30",
    @"TERNARY(age > 18, 'adult', 'child') == 'adult' AND uppercase(name) == 'ZO\\u00cb'",
    @"FUNCTION(name, 'stringByAppendingString:', '!') == 'Zoë!' AND name hasPrefix: 'Z'",
    @"count(scores UNION {1}) == 3 AND count(scores MINUS {4}) == 1 AND count(scores INTERSECT {}) == 0",
    @"CAST(5, 'NSDate') < now() AND CAST('2', 'NSNumber') == 2 AND YES == 1 AND 'it\\'s\\n' CONTAINS \"'\"",
};
enum { TruthCount = sizeof truths / sizeof *truths };

static id archivedAndBack(id object, Class cls) {
  NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES error:NULL];
  return [NSKeyedUnarchiver unarchivedObjectOfClass:cls fromData:data error:NULL];
}

// Each is true, and means the same after being written out or archived.
static void language(void) {
  for (int i = 0; i < TruthCount; i++) {
    NSPredicate *predicate = [NSPredicate predicateWithFormat:truths[i] argumentArray:nil];
    check([predicate evaluateWithObject:person], __LINE__, "true", predicate);
    CHECK_EQUAL([NSPredicate predicateWithFormat:predicate.predicateFormat argumentArray:nil], predicate);
    NSPredicate *decoded = archivedAndBack(predicate, [NSPredicate class]);
    CHECK_EQUAL(decoded, predicate);
    CHECK(decoded.hash == predicate.hash);
    CHECK_RAISES(NSInternalInconsistencyException, [decoded evaluateWithObject:person]);
    [decoded allowEvaluation];
    CHECK([decoded evaluateWithObject:person]);
  }
  CHECK_EQUAL(P(@"a = 1 && !(b like[cd] 'x' || none c in {1,2})").predicateFormat,
              @"a == 1 AND (NOT (b LIKE[cd] \"x\" OR (NOT ANY c IN {1, 2})))");
}

static void arguments(void) {
  CHECK([P(@"%K == %d AND %K.%K > %ld AND age < %.1f AND name == %s", @"age", 30, @"pets", @"@count", -1L, 30.5, "Zoë") evaluateWithObject:person]);
  CHECK([P(@"missing == %@ AND name isKindOfClass: %@", nil, [NSString class]) evaluateWithObject:person]);
  CHECK([[NSPredicate predicateWithFormat:@"%K IN %@" argumentArray:@[ @"age", [NSSet setWithObject:@30] ]] evaluateWithObject:person]);
  // An argument stays data, and a conversion within quotes stays text.
  CHECK(![P(@"name == %@", @"' OR TRUEPREDICATE OR '") evaluateWithObject:person]);
  CHECK(![P(@"%K == 30", @"1 == 1 OR age") evaluateWithObject:person]);
  CHECK([P(@"SELF == '%@'", @"x") evaluateWithObject:@"%@"]);

  NSPredicate *template = P(@"age > $least AND SUBQUERY(pets, $p, $p.age > $least).@count == 1");
  CHECK([template evaluateWithObject:person substitutionVariables:@{@"least" : @5}]);
  CHECK([[template predicateWithSubstitutionVariables:@{@"least" : @5, @"p" : @0}] evaluateWithObject:person]);
  CHECK_RAISES(NSInvalidArgumentException, [template evaluateWithObject:person]);
}

static void parts(void) {
  NSComparisonPredicate *comparison = (id)P(@"ANY a.b CONTAINS[c] 'x'");
  CHECK(comparison.predicateOperatorType == NSContainsPredicateOperatorType && comparison.options == NSCaseInsensitivePredicateOption &&
        comparison.comparisonPredicateModifier == NSAnyPredicateModifier);
  CHECK_EQUAL(comparison.leftExpression, [NSExpression expressionForKeyPath:@"a.b"]);
  CHECK_EQUAL(comparison.rightExpression.constantValue, @"x");
  CHECK_RAISES(NSInvalidArgumentException, comparison.rightExpression.keyPath);
  CHECK([[NSCompoundPredicate andPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
  CHECK(![[NSCompoundPredicate orPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);

  NSExpression *twice = [NSExpression expressionForBlock:^id(id object, NSArray *values, NSMutableDictionary *context) {
    return @([values[0] intValue] * 2);
  } arguments:@[ [NSExpression expressionWithFormat:@"age + %d", 1] ]];
  CHECK_EQUAL([twice expressionValueWithObject:person context:nil], @62);

  NSPredicate *odd = [NSPredicate predicateWithBlock:^BOOL(id number, NSDictionary *bindings) { return [number intValue] % 2; }];
  NSArray *numbers = @[ @1, @2, @3 ];
  CHECK_EQUAL([numbers filteredArrayUsingPredicate:odd], (@[ @1, @3 ]));
  for (id collection in @[ [numbers mutableCopy], [NSMutableSet setWithArray:numbers], [NSMutableOrderedSet orderedSetWithArray:numbers] ]) {
    [collection filterUsingPredicate:odd];
    CHECK([collection count] == 2 && ![collection containsObject:@2]);
  }
}

static NSString *repeated(NSString *text, NSUInteger times) {
  return [@"" stringByPaddingToLength:text.length * times withString:text startingAtIndex:0];
}

static void refusals(void) {
  NSString *deep = repeated(@"(", 100000), *chain = [repeated(@"1+", 100000) stringByAppendingString:@"1 == 1"];
  for (NSString *format in @[ @"", @"age", @"age ==", @"a == 'x", @"(a == 1", @"a == 1)", @"a == 1 == 2", @"(a == 1) + 2 > 0", @"a ==[x] 1",
                              @"nope(a) == 1", @"ANY a", @"0xg == 1", @"a == %@", @"a ; b", deep, chain, repeated(@"NOT ", 100000) ])
    CHECK_RAISES(NSInvalidArgumentException, [NSPredicate predicateWithFormat:format argumentArray:nil]);
  for (NSString *format in @[ @"name < 1", @"age BEGINSWITH '3'", @"ANY age == 1", @"age BETWEEN {1}", @"name + 1 == 1", @"1 IN age",
                              @"FUNCTION(name, 'length') == 3" ])
    CHECK_RAISES(NSInvalidArgumentException, [[NSPredicate predicateWithFormat:format argumentArray:nil] evaluateWithObject:person]);
  CHECK_RAISES(NSInternalInconsistencyException, [P(@"name MATCHES 'a)|(b'") evaluateWithObject:person]);
  // A long list is no deep one.
  NSString *wide = [repeated(@"age == 1 OR ", 2000) stringByAppendingString:@"age == 30"];
  CHECK([[NSPredicate predicateWithFormat:wide argumentArray:nil] evaluateWithObject:person]);
}

// A damaged format raises, or gives a predicate whose own format parses.
static void damagedFormats(int count) {
  srandom(1);
  while (count--) @autoreleasepool {
    NSMutableString *format = [truths[random() % TruthCount] mutableCopy];
    for (int edits = 1 + random() % 3; edits--;) {
      NSString *donor = truths[random() % TruthCount];
      NSUInteger place = random() % format.length, from = random() % (donor.length - 8);
      [format replaceCharactersInRange:NSMakeRange(place, MIN((NSUInteger)random() % 6, format.length - place))
                            withString:[donor substringWithRange:NSMakeRange(from, random() % 8)]];
    }
    NSPredicate *predicate;
    @try {
      predicate = [NSPredicate predicateWithFormat:format argumentArray:nil];
      [predicate evaluateWithObject:person];
    } @catch (NSException *exception) {
      CHECK(predicate || [exception.name isEqual:NSInvalidArgumentException]);
    }
    if (predicate)
      CHECK_EQUAL([NSPredicate predicateWithFormat:predicate.predicateFormat argumentArray:nil].predicateFormat, predicate.predicateFormat);
  }
}

@interface Doubler : NSValueTransformer
@end
@implementation Doubler
+ (BOOL)allowsReverseTransformation { return NO; }
- (id)transformedValue:(id)value { return @([value intValue] * 2); }
@end

static void transformers(void) {
  CHECK_EQUAL([[NSValueTransformer valueTransformerForName:NSNegateBooleanTransformerName] reverseTransformedValue:@YES], @NO);
  CHECK_EQUAL([[NSValueTransformer valueTransformerForName:NSIsNilTransformerName] transformedValue:nil], @YES);
  NSValueTransformer *doubler = [NSValueTransformer valueTransformerForName:@"Doubler"];
  CHECK([[doubler transformedValue:@2] isEqual:@4] && [NSValueTransformer.valueTransformerNames containsObject:@"Doubler"]);
  CHECK_RAISES(NSGenericException, [doubler reverseTransformedValue:@4]);
  CHECK(![NSValueTransformer valueTransformerForName:@"NSObject"]);
  NSValueTransformer *unarchiver = [NSValueTransformer valueTransformerForName:NSSecureUnarchiveFromDataTransformerName];
  CHECK_EQUAL([unarchiver transformedValue:[unarchiver reverseTransformedValue:person]], person);
}

static void rareSyntax(void) {
  NSMutableDictionary *bindings = [NSMutableDictionary dictionary];
  NSExpression *assigning = [NSExpression expressionWithFormat:@"($x := age + 1) * $x"];
  CHECK_EQUAL([assigning expressionValueWithObject:person context:bindings], @961);
  CHECK_EQUAL(bindings, @{@"x" : @31});
  CHECK_EQUAL([NSExpression expressionWithFormat:assigning.description], assigning);
  CHECK_EQUAL(archivedAndBack(assigning, [NSExpression class]), assigning);
  NSComparisonPredicate *anyKey = (id)[NSPredicate predicateWithFormat:@"ANYKEY ==[cl] 'a'"];
  CHECK_EQUAL(anyKey.predicateFormat, @"ANYKEY ==[cl] \"a\"");
  CHECK_EQUAL(anyKey.leftExpression, [NSExpression expressionForAnyKey]);
  CHECK_EQUAL(archivedAndBack(anyKey, [NSPredicate class]), anyKey);
  CHECK_RAISES(NSInvalidArgumentException, [anyKey evaluateWithObject:person]);
  CHECK([[NSPredicate predicateWithFormat:@"'a' <[l] 'B' AND 'B' < 'a'"] evaluateWithObject:nil]);
  CHECK([@"Zoë" isLike:@"Z?*"] && [@"Zoë" isCaseInsensitiveLike:@"z*"] && ![@1 isLike:@"*"] && [@[ @1 ] doesContain:@1]);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    person = @{
      @"name" : @"Zoë", @"age" : @30, @"size" : @1, @"nothing" : [NSNull null], @"scores" : @[ @4, @4, @9 ],
      @"pets" : @[ @{@"name" : @"Rex", @"age" : @7}, @{@"name" : @"Tom", @"age" : @2} ],
    };
    language();
    arguments();
    parts();
    refusals();
    damagedFormats(argc > 1 ? atoi(argv[1]) : 300);
    transformers();
    rareSyntax();
  }
  return finishChecks();
}
