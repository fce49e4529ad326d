// NSString and NSMutableString: building, editing, comparing, searching and dividing.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"

#define FORMAT(...) [NSString stringWithFormat:__VA_ARGS__]

static NSString *const Composed = @"caf\u00E9", *const Decomposed = @"cafe\u0301";

static NSRange all(NSString *string) { return NSMakeRange(0, string.length); }

static NSString *joined(NSArray *pieces) { return [pieces componentsJoinedByString:@"|"]; }

/// A mutable string of the user's, with only the primitives.
@interface Rope : NSMutableString
@end

@implementation Rope {
  NSMutableString *_text;
}
- (instancetype)init {
  if ((self = [super init]))
    _text = [NSMutableString new];
  return self;
}
- (NSUInteger)length { return _text.length; }
- (unichar)characterAtIndex:(NSUInteger)index { return [_text characterAtIndex:index]; }
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  [_text replaceCharactersInRange:range withString:string];
}
@end

@interface Hollow : NSString
@end
@implementation Hollow
@end

static void testBasics(void) {
  NSString *none = nil;
  CHECK_EQUAL([NSString string], @"");
  CHECK_EQUAL([NSString new], @"");
  CHECK_EQUAL([[@"literal" class] stringWithString:@"x"], @"x");
  CHECK_EQUAL([[FORMAT(@"%d", 1) class] stringWithString:@"x"], @"x");
  CHECK([@"a\0b" length] == 3 && ![@"a\0b" isEqual:@"a"]);
  CHECK(![Composed isEqual:Decomposed] && ![@"" isEqualToString:none]);
  CHECK([[@"héllo" mutableCopy] hash] == [@"héllo" hash]);
  CHECK([FORMAT(@"h%@", @"éllo") hash] == [@"héllo" hash]);
  CHECK(![[[@"x" mutableCopy] copy] isKindOfClass:[NSMutableString class]]);
  CHECK([@"abc" hasPrefix:@"ab"] && [@"abc" hasSuffix:@"abc"] && ![@"c" hasSuffix:@"bc"]);
  CHECK(![@"abc" hasPrefix:@""] && ![@"abc" hasSuffix:@""]);
  CHECK_EQUAL([@"abc" substringFromIndex:3], @"");
  CHECK_EQUAL([@"abc" substringToIndex:2], @"ab");
  CHECK_EQUAL([@"abc" stringByAppendingString:@"😀"], @"abc😀");
  CHECK_EQUAL([@"abc" stringByReplacingCharactersInRange:NSMakeRange(1, 1) withString:@"--"], @"a--c");
  CHECK_EQUAL([@"ab" stringByPaddingToLength:7 withString:@"123" startingAtIndex:1], @"ab23123");
  CHECK_EQUAL([@"abc" stringByPaddingToLength:1 withString:@"." startingAtIndex:0], @"a");

  unichar *units = malloc(2 * sizeof(unichar));
  [@"hi" getCharacters:units];
  CHECK_EQUAL([[NSString alloc] initWithCharactersNoCopy:units length:2 freeWhenDone:YES], @"hi");

  CHECK_RAISES(NSRangeException, [@"abc" characterAtIndex:3]);
  CHECK_RAISES(NSRangeException, [@"abc" substringFromIndex:4]);
  CHECK_RAISES(NSRangeException, [@"abc" substringToIndex:4]);
  NSString *whole = @"too long to be tagged";
  CHECK([whole substringWithRange:NSMakeRange(0, whole.length)] == whole);
  CHECK_RAISES(NSRangeException, [@"abc" substringWithRange:NSMakeRange(1, NSUIntegerMax)]);
  CHECK_RAISES(NSInvalidArgumentException, [@"abc" stringByAppendingString:none]);
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithString:none]);
  CHECK_RAISES(NSInvalidArgumentException, [@"a" stringByPaddingToLength:2 withString:@"" startingAtIndex:0]);
  CHECK_RAISES(NSInvalidArgumentException, [[Hollow new] length]);
}

static void testEditing(Class cls) {
  NSMutableString *text = [cls stringWithString:@"bd"];
  [text insertString:@"a" atIndex:0];
  [text insertString:@"c" atIndex:2];
  [text appendFormat:@"%d", 1];
  CHECK_EQUAL(text, @"abcd1");
  NSString *snapshot = [text copy];
  [text appendString:text];
  [text replaceCharactersInRange:NSMakeRange(1, 8) withString:text];
  CHECK_EQUAL(text, @"aabcd1abcd11");
  [text deleteCharactersInRange:NSMakeRange(0, 6)];
  CHECK([text replaceOccurrencesOfString:@"1" withString:@"11" options:0 range:all(text)] == 2);
  CHECK(strcmp(text.UTF8String, "abcd1111") == 0);
  CHECK_EQUAL(snapshot, @"abcd1");
  [text setString:@"x"];
  CHECK_EQUAL(text.uppercaseString, @"X");
  CHECK_RAISES(NSRangeException, [text insertString:@"y" atIndex:2]);
  CHECK_RAISES(NSRangeException, [text deleteCharactersInRange:NSMakeRange(1, 1)]);
}

static void testFormats(void) {
  CHECK_EQUAL(FORMAT(@"%hhd %hu %qd %zu %jd", (char)0x7F, (unsigned short)-1, -5LL, sizeof(int), (intmax_t)6), @"127 65535 -5 4 6");
  CHECK_EQUAL(FORMAT(@"%x %lx %hhx", -1, -1L, (signed char)-1), @"ffffffff ffffffffffffffff ff");
  CHECK_EQUAL(FORMAT(@"[%*d][%.*d][% d][%#o]", -3, 1, 3, 2, 4, 8), @"[1  ][002][ 4][010]");
  CHECK_EQUAL(FORMAT(@"%.1Lf %G %a %f", 2.5L, 1e-10, 1.0, INFINITY), @"2.5 1E-10 0x1p+0 inf");
  CHECK_EQUAL(FORMAT(@"%2$*1$d %3$.*1$f %%", 3, 7, 0.5), @"  7 0.500 %");
  CHECK_EQUAL(FORMAT(@"$%d $", 5), @"$5 $");
  CHECK_EQUAL(FORMAT(@"[%4s][%-4s][%3c][%s]", "a", "b", 'c', "中"), @"[   a][b   ][  c][中]");
  CHECK_EQUAL(FORMAT(@"[%4@][%-4@]", @"a", @1), @"[   a][1   ]");
  const unichar wide[] = {0x4E2D, 'x', 0};
  const char unterminated[] = {'a', 'b'}, *null = NULL;
  CHECK_EQUAL(FORMAT(@"%S %.2s %s", wide, unterminated, null), @"中x ab (null)");
  CHECK_EQUAL(FORMAT(@"%p %p", (void *)0xAB, NULL), @"0xab 0x0");
  CHECK([FORMAT(@"%.200f", 1.0) length] == 202);
  CHECK([FORMAT(@"a%cb", 0) length] == 3);
}

static void testComparing(void) {
  CHECK([Composed compare:Decomposed] == NSOrderedSame);
  CHECK([Composed compare:Decomposed options:NSLiteralSearch] == NSOrderedDescending);
  CHECK([Composed compare:@"cafe"] == NSOrderedDescending);
  CHECK([Composed compare:@"cafe" options:NSDiacriticInsensitiveSearch] == NSOrderedSame);
  CHECK([@"ＡＢ" compare:@"AB" options:NSWidthInsensitiveSearch] == NSOrderedSame);
  CHECK([@"Straße" caseInsensitiveCompare:@"STRASSE"] == NSOrderedSame);
  CHECK([@"_" caseInsensitiveCompare:@"A"] == NSOrderedAscending);
  CHECK([@"a" compare:@"A" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch] == NSOrderedDescending);
  CHECK([@"f9" compare:@"f010" options:NSNumericSearch] == NSOrderedAscending);
  CHECK([@"99999999999999999999998" compare:@"99999999999999999999999" options:NSNumericSearch] == NSOrderedAscending);
  CHECK([@"" compare:@"a"] == NSOrderedAscending);
  CHECK([@"b" localizedCompare:@"C"] == NSOrderedAscending);
  CHECK([@"é" localizedCaseInsensitiveCompare:@"É"] == NSOrderedSame);
  CHECK([@"File 9" localizedStandardCompare:@"file 10"] == NSOrderedAscending);
  CHECK_EQUAL([@"InterNet" commonPrefixWithString:@"interval" options:NSCaseInsensitiveSearch], @"Inter");
  CHECK_EQUAL([Decomposed commonPrefixWithString:@"cafes" options:0], @"caf");
  CHECK_RAISES(NSRangeException, [@"a" compare:@"a" options:0 range:NSMakeRange(0, 2)]);
}

static void testSearching(void) {
  NSString *text = @"one Two one";
  CHECK_RANGE([text rangeOfString:@""], NSNotFound, 0);
  CHECK_RANGE([text rangeOfString:@"one" options:NSBackwardsSearch], 8, 3);
  CHECK_RANGE([text rangeOfString:@"two" options:NSCaseInsensitiveSearch], 4, 3);
  CHECK_RANGE([text rangeOfString:@"Two" options:NSAnchoredSearch], NSNotFound, 0);
  CHECK_RANGE([text rangeOfString:@"ne" options:NSAnchoredSearch | NSBackwardsSearch], 9, 2);
  CHECK_RANGE([text rangeOfString:@"on" options:NSAnchoredSearch | NSBackwardsSearch], NSNotFound, 0);
  CHECK_RANGE([text rangeOfString:@"one" options:0 range:NSMakeRange(1, 9)], NSNotFound, 0);
  CHECK_RANGE([text rangeOfString:@"t\\w+" options:NSRegularExpressionSearch | NSCaseInsensitiveSearch], 4, 3);
  CHECK_RANGE([text rangeOfString:@"(" options:NSRegularExpressionSearch], NSNotFound, 0);
  CHECK_RANGE([Decomposed rangeOfString:@"\u00E9"], 3, 2);
  CHECK_RANGE([Decomposed rangeOfString:@"e"], NSNotFound, 0);
  CHECK_RANGE([Decomposed rangeOfString:@"e" options:NSLiteralSearch], 3, 1);
  CHECK_RANGE([Decomposed rangeOfString:@"fe" options:NSDiacriticInsensitiveSearch | NSAnchoredSearch | NSBackwardsSearch], 2, 3);
  CHECK([Composed localizedStandardContainsString:@"FE"] && [Composed localizedCaseInsensitiveContainsString:@"FÉ"]);
  CHECK_RAISES(NSRangeException, [text rangeOfString:@"o" options:0 range:NSMakeRange(5, 7)]);

  NSCharacterSet *spaces = [NSCharacterSet whitespaceCharacterSet];
  NSCharacterSet *faces = [NSCharacterSet characterSetWithCharactersInString:@"😀"];
  CHECK_RANGE([text rangeOfCharacterFromSet:spaces options:NSBackwardsSearch], 7, 1);
  CHECK_RANGE([text rangeOfCharacterFromSet:spaces options:NSAnchoredSearch], NSNotFound, 0);
  CHECK_RANGE([@"😁😀" rangeOfCharacterFromSet:faces], 2, 2);
  CHECK_EQUAL([@"😀a😀😀" stringByTrimmingCharactersInSet:faces], @"a");
  CHECK_EQUAL([@" \t " stringByTrimmingCharactersInSet:spaces], @"");
  CHECK_EQUAL(joined([@", a, , b" componentsSeparatedByString:@", "]), @"|a||b");
  CHECK_EQUAL(joined([@"a\tb " componentsSeparatedByCharactersInSet:spaces]), @"a|b|");
  CHECK([[@"" componentsSeparatedByString:@","] count] == 1);

  CHECK_EQUAL([@"aaa" stringByReplacingOccurrencesOfString:@"aa" withString:@"b"], @"ba");
  CHECK_EQUAL([@"aaa" stringByReplacingOccurrencesOfString:@"aa" withString:@"b" options:NSBackwardsSearch range:NSMakeRange(0, 3)], @"ab");
  CHECK_EQUAL([@"aaaa" stringByReplacingOccurrencesOfString:@"A" withString:@"" options:NSCaseInsensitiveSearch range:NSMakeRange(1, 2)], @"aa");
  CHECK_EQUAL([text stringByReplacingOccurrencesOfString:@"(o)(n)" withString:@"$2$1" options:NSRegularExpressionSearch range:all(text)], @"noe Two noe");
}

static void testUnicode(void) {
  CHECK_EQUAL([@"straße" uppercaseString], @"STRASSE");
  CHECK_EQUAL([@"ΟΔΟΣ" lowercaseString], @"οδος");
  CHECK_EQUAL([@" éCOLE it's\ttwo-part" capitalizedString], @" École It's\tTwo-part");
  CHECK_EQUAL([Composed decomposedStringWithCanonicalMapping], Decomposed);
  CHECK_EQUAL([Decomposed precomposedStringWithCanonicalMapping], Composed);
  CHECK_EQUAL([@"ﬁ\u00E9" decomposedStringWithCompatibilityMapping], @"fie\u0301");
  CHECK_EQUAL([@"ﬁe\u0301" precomposedStringWithCompatibilityMapping], @"fi\u00E9");
  CHECK_EQUAL([@"Ça が" stringByFoldingWithOptions:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch locale:nil], @"ca が");
}

static NSString *segmentsOf(NSString *text, NSStringEnumerationOptions options) {
  NSMutableArray *pieces = [NSMutableArray array];
  [text enumerateSubstringsInRange:all(text) options:options usingBlock:^(NSString *piece, NSRange range, NSRange enclosing, BOOL *stop) {
    CHECK_EQUAL([text substringWithRange:range], piece);
    [pieces addObject:FORMAT(@"%@+%lu", piece, enclosing.length - range.length)];
  }];
  return joined(pieces);
}

static void testSegments(void) {
  CHECK_RANGE([Decomposed rangeOfComposedCharacterSequenceAtIndex:4], 3, 2);
  CHECK_RANGE([@"a👍🏽b" rangeOfComposedCharacterSequenceAtIndex:3], 1, 4);
  CHECK_RANGE([@"😀😀" rangeOfComposedCharacterSequencesForRange:NSMakeRange(1, 2)], 0, 4);

  NSString *lines = @"a\r\nb\u2028c\n\n";
  NSUInteger start, end, contentsEnd;
  [lines getLineStart:&start end:&end contentsEnd:&contentsEnd forRange:NSMakeRange(2, 0)];
  CHECK(start == 0 && end == 3 && contentsEnd == 1);
  CHECK_RANGE([lines lineRangeForRange:NSMakeRange(3, 2)], 3, 2);
  CHECK_RANGE([lines lineRangeForRange:NSMakeRange(8, 0)], 8, 0);
  CHECK_RANGE([lines paragraphRangeForRange:NSMakeRange(3, 0)], 3, 4);

  CHECK_EQUAL(segmentsOf(lines, NSStringEnumerationByLines), @"a+2|b+1|c+1|+1");
  CHECK_EQUAL(segmentsOf(@" Hi, it's 3.5!", NSStringEnumerationByWords), @"Hi+3|it's+1|3.5+1");
  CHECK_EQUAL(segmentsOf(@"One. Two?", NSStringEnumerationBySentences), @"One. +0|Two?+0");
  CHECK_EQUAL(segmentsOf(@"a🇫🇷", NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse), @"🇫🇷+0|a+0");

  __block int seen = 0;
  [lines enumerateLinesUsingBlock:^(NSString *line, BOOL *stop) { *stop = ++seen == 2; }];
  CHECK(seen == 2);
  NSMutableString *edited = [@"a b c" mutableCopy];
  [edited enumerateSubstringsInRange:all(edited) options:NSStringEnumerationByWords usingBlock:^(NSString *word, NSRange range, NSRange enclosing, BOOL *stop) {
    [edited replaceCharactersInRange:range withString:FORMAT(@"<%@>", word)];
  }];
  CHECK_EQUAL(edited, @"<a> <b> <c>");
}

static void testNumbers(void) {
  CHECK([@"99999999999" intValue] == INT_MAX && [@"-99999999999" intValue] == INT_MIN);
  CHECK([@"-9223372036854775808" longLongValue] == LLONG_MIN);
  CHECK([@"99999999999999999999999" integerValue] == NSIntegerMax);
  CHECK([@" -1.5e2x" doubleValue] == -150 && [@"2e" doubleValue] == 2 && [@"1e999" doubleValue] == HUGE_VAL);
  CHECK([@"0x10" doubleValue] == 0 && [@"nan" doubleValue] == 0 && [@"-" intValue] == 0);
  CHECK([@"  Yes" boolValue] && [@"-007" boolValue] && ![@"0.5" boolValue]);
}

// Any step that grew with the length would make this take hours.
static void testAMillionPieces(void) {
  enum { Count = 1000000 };
  NSMutableString *text = [NSMutableString string];
  for (int i = 0; i < Count; i++)
    [text appendString:@"中,"];
  NSUInteger commas = 0;
  for (NSUInteger i = 0; i < 2 * Count; i++)
    commas += [text characterAtIndex:i] == ',';
  CHECK(commas == Count);
  CHECK([text replaceOccurrencesOfString:@"," withString:@"" options:NSLiteralSearch range:all(text)] == Count);
}

static void testLocales(void) {
  CHECK([@"xAb" compare:@"ab" options:NSCaseInsensitiveSearch range:NSMakeRange(1, 2) locale:nil] == NSOrderedSame);
  CHECK_RANGE([@"abab" rangeOfString:@"ab" options:0 range:NSMakeRange(1, 3) locale:nil], 2, 2);
  CHECK_EQUAL([@"é b" uppercaseStringWithLocale:nil].localizedLowercaseString.localizedCapitalizedString, @"É B");
}

int main(void) {
  @autoreleasepool {
    testBasics();
    testEditing([NSMutableString class]);
    testEditing([Rope class]);
    testFormats();
    testComparing();
    testSearching();
    testUnicode();
    testSegments();
    testNumbers();
    testLocales();
    testAMillionPieces();
  }
  return finishChecks();
}
