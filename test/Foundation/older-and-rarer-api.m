// The corners of the core classes: deprecated forms, zones, byte order, bitmaps
// and discardable content.
// RUN: %run %s --werror

#import "Inputs/Check.h"

static void strings(void) {
  NSString *word = [NSString stringWithCString:"caf\xc3\xa9!" length:5];
  CHECK(word.cStringLength == 5 && !strcmp(word.cString, "café"));
  char buffer[8];
  NSRange rest;
  [word getCString:buffer maxLength:4 range:NSMakeRange(0, 4) remainingRange:&rest];
  CHECK(!strcmp(buffer, "caf"));
  CHECK_RANGE(rest, 3, 1);
  NSString *half = [@"a😀" substringToIndex:2];
  CHECK_RAISES(NSCharacterConversionException, [half cString]);
  CHECK(!strcmp(half.lossyCString, "a?"));
  CHECK(word.smallestEncoding == NSISOLatin1StringEncoding);
  CHECK_RANGE([@"Le Café" localizedStandardRangeOfString:@"cafe"], 3, 4);

  NSData *escaped = [@"é€\\" dataUsingEncoding:NSNonLossyASCIIStringEncoding];
  CHECK_EQUAL(escaped, [NSData dataWithBytes:"\\351\\u20ac\\\\" length:12]);
  CHECK_EQUAL([NSString stringWithCString:"\\351\\U20AC" encoding:NSNonLossyASCIIStringEncoding], @"é€");
  CHECK(![NSString stringWithCString:"\\u12" encoding:NSNonLossyASCIIStringEncoding]);

  // The controls are ASCII's in every encoding with one byte for each.
  for (const NSStringEncoding *each = NSString.availableStringEncodings; *each; each++) {
    CHECK([NSString localizedNameOfStringEncoding:*each].length);
    NSData *bytes = [@"\x1a\x1c\x7f" dataUsingEncoding:*each];
    CHECK(bytes.length > 3 || !memcmp(bytes.bytes, "\x1a\x1c\x7f", 3));
    CHECK_EQUAL([[[NSString alloc] initWithData:bytes encoding:*each] autorelease], @"\x1a\x1c\x7f");
  }

  // A precision that cuts a character spoils only that one.
  CHECK_EQUAL([NSString stringWithFormat:@"%.4s", "été"], @"ét\uFFFD");

  // This needs more room to backtrack than ICU gives by itself.
  NSString *comment = [[@"/*" stringByPaddingToLength:400000 withString:@"x" startingAtIndex:0] stringByAppendingString:@"*/"];
  CHECK_RANGE([comment rangeOfString:@"/\\*(.|\\n)*?\\*/" options:NSRegularExpressionSearch], 0, 400002);

  NSScanner *scanner = [NSScanner scannerWithString:@"-0x1.8p1 0x 12"];
  double real;
  CHECK([scanner scanHexDouble:&real] && real == -3 && ![scanner scanHexDouble:&real]);
}

static void characterSets(void) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet characterSetWithCharactersInString:@"a😀"];
  const unsigned char *bits = set.bitmapRepresentation.bytes;
  CHECK(set.bitmapRepresentation.length == 2 * 8192 + 1 && bits['a' / 8] == 2 && bits[8192] == 1);
  CHECK_EQUAL([NSCharacterSet characterSetWithBitmapRepresentation:set.bitmapRepresentation], set);

  bool model[40] = {};
  set = [[NSMutableCharacterSet new] autorelease];
  srandom(1);
  for (int step = 0; step < 300; step++) {
    NSRange range = NSMakeRange(random() % 32, random() % 6);
    bool adds = random() % 2;
    adds ? [set addCharactersInRange:range] : [set removeCharactersInRange:range];
    memset(model + range.location, adds, range.length);
    NSMutableString *members = [NSMutableString string];
    for (unichar c = 0; c < 40; c++)
      if (model[c])
        [members appendString:[NSString stringWithCharacters:&c length:1]];
    CHECK_EQUAL(set, [NSCharacterSet characterSetWithCharactersInString:members]);
  }
}

static void discardableContent(void) {
  NSPurgeableData *data = [NSPurgeableData dataWithBytes:"abc" length:3];
  NSCache *cache = [[NSCache new] autorelease];
  [cache setObject:data forKey:@1];
  [data discardContentIfPossible];
  CHECK(data.length == 3 && [cache objectForKey:@1] == data);
  [data endContentAccess];
  [data discardContentIfPossible];
  CHECK(data.isContentDiscarded && ![data beginContentAccess]);
  cache.evictsObjectsWithDiscardedContent = NO;
  CHECK([cache objectForKey:@1] == data);
  cache.evictsObjectsWithDiscardedContent = YES;
  CHECK(![cache objectForKey:@1]);

  data = [NSPurgeableData dataWithLength:1];
  [data endContentAccess];
  [cache setObject:data forKey:@2];
  [cache removeAllObjects];
  CHECK(data.isContentDiscarded);
}

@interface Antique : NSObject
@property int age;
@end

@implementation Antique
- (id)handleQueryWithUnboundKey:(NSString *)key { return key; }
- (void)unableToSetNilForKey:(NSString *)key { _age = -1; }
@end

static void keyValues(void) {
  Antique *antique = [[Antique new] autorelease];
  [antique takeValue:nil forKey:@"age"];
  CHECK_EQUAL([antique valuesForKeys:(@[ @"age", @"x" ])], (@{@"age" : @-1, @"x" : @"x"}));
  [Antique setKeys:@[ @"age" ] triggerChangeNotificationsForDependentKey:@"x"];
  CHECK_EQUAL([Antique keyPathsForValuesAffectingValueForKey:@"x"], [NSSet setWithObject:@"age"]);
  CHECK(NSProcessInfo.processInfo.operatingSystem == NSMACHOperatingSystem);
}

static void theRest(void) {
  CHECK(NSSwapHostIntToBig(0x01020304) == 0x04030201 && NSSwapHostFloatToBig(1).v == 0x803f);
  CHECK(NSSwapBigDoubleToHost(NSSwapHostDoubleToBig(2.5)) == 2.5);
  CHECK(NSFoundationVersionNumber > NSFoundationVersionNumber_iOS_9_x_Max);

  NSZone *zone = NSCreateZone(1, 1, YES);
  NSSetZoneName(zone, @"mine");
  CHECK_EQUAL(NSZoneName(zone), @"mine");
  NSRecycleZone(zone);
  CHECK(NSRoundUpToMultipleOfPageSize(1) == 1ul << NSLogPageSize());
  char *pages = NSAllocateMemoryPages(1);
  CHECK(!pages[NSPageSize() - 1]);
  NSDeallocateMemoryPages(pages, 1);

  NSObject *object = [[NSObject new] autorelease];
  NSIncrementExtraRefCount(object);
  CHECK(NSExtraRefCount(object) == 1 && !NSDecrementExtraRefCountWasZero(object));
  CHECK([@1 isLessThan:@2] && [@"b" isGreaterThanOrEqualTo:@"a"] && ![@1 isGreaterThan:@1]);

  [NSError setUserInfoValueProviderForDomain:@"Mine" provider:^id(NSError *error, NSString *key) {
    return [key isEqual:NSLocalizedDescriptionKey] ? @(error.code).stringValue : nil;
  }];
  CHECK_EQUAL([NSError errorWithDomain:@"Mine" code:7 userInfo:nil].localizedDescription, @"7");

  CHECK_EQUAL(@{@"b c" : @"d", @"a" : @"e"}.descriptionInStringsFileFormat, @"a = e;\n\"b c\" = d;\n");
  CHECK_EQUAL([[[[NSData alloc] initWithBase64Encoding:@"YW\nJj"] autorelease] base64Encoding], @"YWJj");
  NSCountedSet *twice = [NSCountedSet setWithArray:@[ @1, @1 ]];
  CHECK(![[NSSet setWithObject:@1] isEqual:twice] && ![twice isEqual:[NSSet setWithObject:@1]]);
}

static void fileTypes(void) {
  CHECK_EQUAL(NSFileTypeForHFSTypeCode(0x54455854), @"'TEXT'");
  CHECK_EQUAL(NSFileTypeForHFSTypeCode(0xA96E616D), @"'©nam'");
  CHECK(NSHFSTypeCodeFromFileType(@"'©nam'") == 0xA96E616D);
  CHECK(!NSHFSTypeCodeFromFileType(@"TEXT") && !NSHFSTypeCodeFromFileType(@"-TEXT-") && !NSHFSTypeCodeFromFileType(nil));
}

static void unkeyedCoding(void) {
  NSKeyedArchiver *archiver = [[[NSKeyedArchiver alloc] initRequiringSecureCoding:NO] autorelease];
  [archiver encodeRect:NSMakeRect(1, 2, 3, 4)];
  [archiver encodePropertyList:@[ @1 ]];
  NSKeyedUnarchiver *unarchiver = [[[NSKeyedUnarchiver alloc] initForReadingWithData:archiver.encodedData] autorelease];
  CHECK(NSMaxY([unarchiver decodeRect]) == 6);
  CHECK_EQUAL([unarchiver decodePropertyList], @[ @1 ]);
  CHECK_EQUAL([NSError errorWithDomain:NSCocoaErrorDomain code:NSUserCancelledError userInfo:nil].localizedDescription, @"The operation was cancelled.");
}

@interface QuietHandler : NSAssertionHandler
@property(copy) NSString *function;
@end
@implementation QuietHandler
- (void)handleFailureInFunction:(NSString *)function file:(NSString *)file lineNumber:(NSInteger)line description:(NSString *)format, ... {
  self.function = function;
}
@end

/// Has the two primitives of a formatter.
@interface Shouter : NSFormatter
@end
@implementation Shouter
- (NSString *)stringForObjectValue:(id)object { return [object uppercaseString]; }
- (BOOL)getObjectValue:(out id *)object forString:(NSString *)string errorDescription:(out NSString **)error { return NO; }
@end

static void baseClasses(void) {
  QuietHandler *handler = [[QuietHandler new] autorelease];
  NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = handler;
  NSCAssert(NO, @"heard, not raised");
  CHECK([handler.function containsString:@"baseClasses"]);
  handler.function = nil;
  CHECK_EQUAL([[[Shouter new] autorelease] editingStringForObjectValue:@"a"], @"A");
  NSValueTransformer *secure = [[NSSecureUnarchiveFromDataTransformer new] autorelease];
  CHECK_EQUAL([secure transformedValue:[secure reverseTransformedValue:@[ @1 ]]], @[ @1 ]);
  NSPort *port = [NSMachPort port];
  [port invalidate];
  CHECK(!port.valid && [port isKindOfClass:[NSMachPort class]]);
}

int main(void) {
  @autoreleasepool {
    strings();
    characterSets();
    discardableContent();
    fileTypes();
    keyValues();
    theRest();
    unkeyedCoding();
    baseClasses();
  }
  return finishChecks();
}
