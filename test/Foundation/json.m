// NSJSONSerialization: Apple's layout, malformed text, limits, and round trips.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"
#import "Inputs/Mutate.h"

static id parse(NSString *text, NSJSONReadingOptions options) {
  NSError *error = nil;
  id object = [NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:NSUTF8StringEncoding] options:options error:&error];
  CHECK(object ? !error : error.code == NSPropertyListReadCorruptError);
  return object;
}

static NSString *print(id object, NSJSONWritingOptions options) {
  NSData *data = [NSJSONSerialization dataWithJSONObject:object options:options error:NULL];
  return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

static NSString *nested(NSUInteger depth) {
  return [[@"" stringByPaddingToLength:depth withString:@"[" startingAtIndex:0] stringByPaddingToLength:2 * depth withString:@"]" startingAtIndex:0];
}

static void testReading(void) {
  CHECK_EQUAL(parse(@" {\"a\": [1, -2.5e1, null], \"\": {}, \"a\\u0000\": \"\\ud83d\\ude00\\n\"} ", 0),
              @{@"a" : @[ @1, @-25, [NSNull null] ], @"" : @{}, @"a\0" : @"😀\n"});
  CHECK_EQUAL(parse(@"[-9223372036854775808, 18446744073709551615]", 0), @[ @(LLONG_MIN), @(ULLONG_MAX) ]);
  CHECK_EQUAL(parse(@"{\"a\": 1, \"b\": {}, \"a\": 2}", 0), @{@"a" : @2, @"b" : @{}});
  CHECK([parse(@"[true]", 0) firstObject] == [NSNumber numberWithBool:YES]);
  CHECK_EQUAL(parse(@"\"a\"", NSJSONReadingAllowFragments), @"a");
  CHECK(![parse(@"[]", 0) isKindOfClass:[NSMutableArray class]]);
  CHECK([[parse(@"[{}]", NSJSONReadingMutableContainers) firstObject] isKindOfClass:[NSMutableDictionary class]]);
  CHECK([[parse(@"[\"\"]", NSJSONReadingMutableLeaves) firstObject] isKindOfClass:[NSMutableString class]]);

  for (NSString *text in @[ @"", @"1", @"[", @"[1,]", @"[01]", @"[1] x", @"[1]\0", @"{a: 1}", @"{\"a\"}", @"[NaN]", @"[1e999]", @"[\"\n\"]", @"[\"\\x\"]", @"[\"\\ud83d\"]", @"[] // note" ])
    CHECK_EQUAL(parse(text, 0), nil);
  NSError *error = nil;
  CHECK(![NSJSONSerialization JSONObjectWithData:[NSData dataWithBytes:"[\"\xFF\"]" length:5] options:0 error:&error]);
  CHECK([[error.userInfo objectForKey:@"NSDebugDescription"] containsString:@"column 3"]);
  CHECK(parse(nested(512), 0) && !parse(nested(513), 0));

  const NSStringEncoding encodings[] = {NSUTF16StringEncoding, NSUTF16BigEndianStringEncoding, NSUTF16LittleEndianStringEncoding,
    NSUTF32StringEncoding, NSUTF32BigEndianStringEncoding, NSUTF32LittleEndianStringEncoding};
  for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
    CHECK_EQUAL([NSJSONSerialization JSONObjectWithData:[@"[\"中\"]" dataUsingEncoding:encodings[i]] options:0 error:NULL], @[ @"中" ]);
}

static void testWriting(void) {
  CHECK_EQUAL(print(@[ @YES, @1, @NO, @0, @2.5, @3.0, [NSNull null] ], 0), @"[true,1,false,0,2.5,3,null]");
  CHECK_EQUAL(print(@[ @"\"\\/\b\x01é" ], 0), @"[\"\\\"\\\\\\/\\b\\u0001é\"]");
  CHECK_EQUAL(print(@"/", NSJSONWritingFragmentsAllowed | NSJSONWritingWithoutEscapingSlashes), @"\"/\"");
  CHECK_EQUAL(print(@{@"b" : @[], @"a" : @[ @1, @2 ]}, NSJSONWritingPrettyPrinted | NSJSONWritingSortedKeys),
              @"{\n  \"a\" : [\n    1,\n    2\n  ],\n  \"b\" : [\n\n  ]\n}");
  CHECK_EQUAL(print(@[ [@"😀" substringToIndex:1] ], 0), nil);

  for (id invalid in @[ @"top", @[ [NSDate date] ], @[ @(NAN) ], @{@1 : @2} ]) {
    CHECK(![NSJSONSerialization isValidJSONObject:invalid]);
    CHECK_RAISES(NSInvalidArgumentException, print(invalid, 0));
  }
}

static void testCycle(void) {
  NSMutableArray *cycle = [NSMutableArray array];
  [cycle addObject:cycle];
  CHECK(![NSJSONSerialization isValidJSONObject:cycle]);
  [cycle removeAllObjects];
}

static NSString *randomString(void) {
  NSMutableString *text = [NSMutableString string];
  for (long length = lrand48() % 6; length > 0; length--)
    [text appendFormat:@"%C", (unichar)(lrand48() % (lrand48() % 2 ? 0x80 : 0xD800))];
  return text;
}

static id randomValue(int depth) {
  switch (lrand48() % (depth ? 6 : 4)) {
  case 0: return randomString();
  case 1: return @(mrand48() * lrand48());
  case 2: return @(ldexp(drand48() - 0.5, lrand48() % 400 - 350));
  case 3: return lrand48() % 2 ? (id) @YES : [NSNull null];
  case 4: return @[ randomValue(depth - 1), randomValue(depth - 1) ];
  default: return @{randomString() : randomValue(depth - 1), @"other" : randomValue(depth - 1)};
  }
}

static void testRoundTrips(void) {
  srand48(1);
  for (int i = 0; i < 300; i++) {
    NSArray *value = @[ randomValue(4) ];
    CHECK_EQUAL(parse(print(value, i % 2 ? NSJSONWritingPrettyPrinted : 0), 0), value);
  }
}

static void testLongNumbersAndDamage(void) {
  NSData *data = [@"[123456789012345678901234567890,-0.12345678901234567890123,0.10000000000000001]" dataUsingEncoding:NSUTF8StringEncoding];
  NSArray *numbers = [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL];
  CHECK([numbers[0] isKindOfClass:[NSDecimalNumber class]] && ![numbers[2] isKindOfClass:[NSDecimalNumber class]]);
  CHECK_EQUAL([NSJSONSerialization dataWithJSONObject:numbers options:0 error:NULL], data);
  data = [@"{\"a\":[1,-2.5e3,123456789012345678901,true,null],\"\\u00e9\\n\":{\"é\":\"\\ud83d\\ude00\"}}" dataUsingEncoding:NSUTF8StringEncoding];
  forEachMutation(data, 1000, ^(NSData *damaged) {
    NSError *error = nil;
    CHECK(![NSJSONSerialization JSONObjectWithData:damaged options:0 error:&error] == !!error);
  });
}

int main(void) {
  @autoreleasepool {
    testReading();
    testWriting();
    testCycle();
    testRoundTrips();
    testLongNumbersAndDamage();
  }
  return finishChecks();
}
