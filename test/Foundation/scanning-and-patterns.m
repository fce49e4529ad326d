// NSCharacterSet, NSScanner and NSRegularExpression.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"

static NSRange all(NSString *string) { return NSMakeRange(0, string.length); }

static NSCharacterSet *setOf(NSString *characters) { return [NSCharacterSet characterSetWithCharactersInString:characters]; }

static BOOL separates(NSCharacterSet *set, NSString *inside, NSString *outside) {
  return [set isSupersetOfSet:setOf(inside)] && [outside rangeOfCharacterFromSet:set].location == NSNotFound;
}

@interface Vowels : NSCharacterSet
@end
@implementation Vowels
- (BOOL)characterIsMember:(unichar)c { return c == 'a' || c == 'e'; }
@end

static void testCharacterSets(void) {
  CHECK(separates([NSCharacterSet whitespaceCharacterSet], @" \t\u00A0\u3000", @"\na"));
  CHECK(separates([NSCharacterSet newlineCharacterSet], @"\n\r\u2028", @" \t"));
  CHECK(separates([NSCharacterSet whitespaceAndNewlineCharacterSet], @" \n", @"a_"));
  CHECK(separates([NSCharacterSet decimalDigitCharacterSet], @"09٣", @"a.½"));
  CHECK(separates([NSCharacterSet letterCharacterSet], @"aZé中\u0301𐐀", @"1_ "));
  CHECK(separates([NSCharacterSet alphanumericCharacterSet], @"a1½", @"_-"));
  CHECK(separates([NSCharacterSet lowercaseLetterCharacterSet], @"aß", @"A中"));
  CHECK(separates([NSCharacterSet uppercaseLetterCharacterSet], @"AÉǅ", @"a1"));
  CHECK(separates([NSCharacterSet capitalizedLetterCharacterSet], @"ǅ", @"A"));
  CHECK(separates([NSCharacterSet punctuationCharacterSet], @".!_，", @"+$a"));
  CHECK(separates([NSCharacterSet symbolCharacterSet], @"+$😀", @".a"));
  CHECK(separates([NSCharacterSet controlCharacterSet], @"\t\x7F\u00AD", @" a"));
  CHECK(separates([NSCharacterSet nonBaseCharacterSet], @"\u0301", @"e"));
  CHECK(separates([NSCharacterSet decomposableCharacterSet], @"\u00E9", @"eﬁ"));
  CHECK([[NSCharacterSet illegalCharacterSet] characterIsMember:0xFFFF]);
  CHECK(separates([NSCharacterSet URLQueryAllowedCharacterSet], @"a?&=/", @" #%é"));

  NSMutableCharacterSet *set = [NSMutableCharacterSet newlineCharacterSet];
  [set addCharactersInRange:NSMakeRange('a', 5)];
  [set removeCharactersInString:@"c"];
  NSCharacterSet *snapshot = [set copy];
  [set formIntersectionWithCharacterSet:[NSCharacterSet letterCharacterSet]];
  [set formUnionWithCharacterSet:setOf(@"😀b")];
  [set removeCharactersInRange:NSMakeRange('d', 1)];
  CHECK_EQUAL(set, setOf(@"ab😀ea"));
  CHECK(set.hash == setOf(@"abe😀").hash && [set hasMemberInPlane:1] && ![set hasMemberInPlane:2]);
  CHECK(separates(snapshot, @"\nd", @"c") && ![[NSCharacterSet newlineCharacterSet] characterIsMember:'a']);
  [set invert];
  CHECK([set characterIsMember:0] && [set longCharacterIsMember:0x10FFFF] && ![set longCharacterIsMember:0x1F600]);
  CHECK_EQUAL(set.invertedSet, setOf(@"abe😀"));
  CHECK_EQUAL([@"eagle" stringByTrimmingCharactersInSet:[Vowels new]], @"gl");
  CHECK_EQUAL([[Vowels new] copy], setOf(@"ae"));
  CHECK_RAISES(NSRangeException, [NSCharacterSet characterSetWithRange:NSMakeRange(0x10FFFF, 2)]);
}

static void testScanner(void) {
  NSScanner *scanner = [NSScanner scannerWithString:@" Width = -12.5e1px, 0xFF;\n rest  "];
  NSString *text = nil;
  double real = 0;
  unsigned hex = 0;
  int integer = 7;
  CHECK(![scanner scanInt:&integer] && integer == 7 && scanner.scanLocation == 0);
  CHECK([scanner scanString:@"width" intoString:&text]);
  CHECK_EQUAL(text, @"Width");
  CHECK(![scanner scanUpToString:@"=" intoString:NULL] && [scanner scanString:@"=" intoString:NULL]);
  NSScanner *copy = [scanner copy];
  CHECK([scanner scanDouble:&real] && real == -125);
  CHECK([copy scanInt:&integer] && integer == -12);
  CHECK([scanner scanCharactersFromSet:[NSCharacterSet letterCharacterSet] intoString:&text]);
  CHECK_EQUAL(text, @"px");
  CHECK([scanner scanUpToCharactersFromSet:setOf(@"0") intoString:&text]);
  CHECK_EQUAL(text, @", ");
  CHECK([scanner scanHexInt:&hex] && hex == 255 && [scanner scanString:@";" intoString:NULL]);
  scanner.caseSensitive = YES;
  CHECK(![scanner scanString:@"REST" intoString:NULL] && [scanner scanString:@"rest" intoString:NULL]);
  CHECK([scanner isAtEnd]);
  scanner.charactersToBeSkipped = nil;
  CHECK(![scanner isAtEnd] && [scanner scanUpToString:@"absent" intoString:&text]);
  CHECK_EQUAL(text, @"  ");
  CHECK_RAISES(NSRangeException, [scanner setScanLocation:100]);

  scanner = [NSScanner scannerWithString:@"9999999999 -99999999999999999999 18446744073709551615 123456789AB 0xg .5 -"];
  long long wide = 0;
  unsigned long long widest = 0;
  float single = 0;
  CHECK([scanner scanInt:&integer] && integer == INT_MAX);
  CHECK(![scanner scanUnsignedLongLong:&widest] && [scanner scanLongLong:&wide] && wide == LLONG_MIN);
  CHECK([scanner scanUnsignedLongLong:&widest] && widest == ULLONG_MAX);
  CHECK([scanner scanHexInt:&hex] && hex == UINT_MAX);
  CHECK([scanner scanHexLongLong:&widest] && widest == 0 && [scanner scanString:@"xg" intoString:NULL]);
  CHECK([scanner scanFloat:&single] && single == 0.5f && ![scanner scanInteger:NULL]);
}

static NSRegularExpression *pattern(NSString *text, NSRegularExpressionOptions options) {
  return [NSRegularExpression regularExpressionWithPattern:text options:options error:NULL];
}

static NSUInteger countMatches(NSString *source, NSRegularExpressionOptions options, NSString *text) {
  return [pattern(source, options) numberOfMatchesInString:text options:0 range:all(text)];
}

static NSString *replace(NSString *source, NSString *text, NSString *with) {
  return [pattern(source, 0) stringByReplacingMatchesInString:text options:0 range:all(text) withTemplate:with];
}

static void testMatching(void) {
  NSError *error = nil;
  CHECK(![NSRegularExpression regularExpressionWithPattern:@"a(" options:0 error:&error] && error.code == NSFormattingError);

  NSRegularExpression *pair = pattern(@"(?<key>\\w+)=(\\d+)?", 0);
  NSString *text = @"😀 é=12 b=";
  NSArray *matches = [pair matchesInString:text options:0 range:all(text)];
  NSTextCheckingResult *first = matches.firstObject, *last = matches.lastObject;
  CHECK(pair.numberOfCaptureGroups == 2 && matches.count == 2 && first.numberOfRanges == 3);
  CHECK_EQUAL(first.regularExpression, pattern(pair.pattern, 0));
  CHECK_RANGE(first.range, 3, 4);
  CHECK_RANGE([first rangeAtIndex:2], 5, 2);
  CHECK_RANGE([last rangeWithName:@"key"], 8, 1);
  CHECK_RANGE([last rangeAtIndex:2], NSNotFound, 0);
  CHECK_RANGE([[last resultByAdjustingRangesWithOffset:-8] range], 0, 2);
  CHECK_RANGE([pair rangeOfFirstMatchInString:text options:NSMatchingAnchored range:all(text)], NSNotFound, 0);
  CHECK_RANGE([pair rangeOfFirstMatchInString:text options:NSMatchingAnchored range:NSMakeRange(3, 3)], 3, 3);
  CHECK_RAISES(NSRangeException, [first rangeAtIndex:3]);
  CHECK_RAISES(NSRangeException, [pair firstMatchInString:text options:0 range:NSMakeRange(0, 11)]);

  NSRange middle = NSMakeRange(1, 1);
  CHECK([pattern(@"^b$", 0) numberOfMatchesInString:@"abc" options:0 range:middle] == 1);
  CHECK([pattern(@"^b$", 0) numberOfMatchesInString:@"abc" options:NSMatchingWithoutAnchoringBounds range:middle] == 0);
  CHECK([pattern(@"(?<=a)b", 0) numberOfMatchesInString:@"abc" options:NSMatchingWithTransparentBounds range:middle] == 1);
  CHECK(countMatches(@"x*", 0, @"ab") == 3 && countMatches(@"^$", 0, @"") == 1);
  CHECK(countMatches(@"é", NSRegularExpressionCaseInsensitive, @"É") == 1);
  CHECK(countMatches(@"^.", NSRegularExpressionAnchorsMatchLines, @"a\nb") == 2);
  CHECK(countMatches(@".", NSRegularExpressionDotMatchesLineSeparators, @"a\n") == 2);
  CHECK(countMatches(@"a b # note", NSRegularExpressionAllowCommentsAndWhitespace, @"ab") == 1);
  CHECK(countMatches(@"a.", NSRegularExpressionIgnoreMetacharacters, @"a. ab") == 1);
  NSString *special = @"^[a](b){1}$|\\.*+?";
  CHECK(countMatches([NSRegularExpression escapedPatternForString:special], 0, special) == 1);
}

static void testReporting(void) {
  __block int matched = 0, progressed = 0, completed = 0;
  void (^observe)(NSTextCheckingResult *, NSMatchingFlags, BOOL *) = ^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
    matched += match != nil;
    completed += (flags & NSMatchingCompleted) != 0;
    if (flags & NSMatchingProgress)
      *stop = ++progressed == 3;
  };
  [pattern(@"a", 0) enumerateMatchesInString:@"aa" options:NSMatchingReportCompletion range:NSMakeRange(0, 2) usingBlock:observe];
  CHECK(matched == 2 && completed == 1);
  // Left alone, this match would backtrack 2^60 times.
  NSString *hard = [@"" stringByPaddingToLength:60 withString:@"a" startingAtIndex:0];
  [pattern(@"(a+)+b", 0) enumerateMatchesInString:hard options:NSMatchingReportProgress range:all(hard) usingBlock:observe];
  CHECK(matched == 2 && progressed == 3);
}

static void testReplacing(void) {
  CHECK_EQUAL(replace(@"(\\w+) (\\w+)", @"a b, c d.", @"$2 $1"), @"b a, d c.");
  CHECK_EQUAL(replace(@"(a)(x)?", @"a", @"[$0$2$10\\$1\\\\]"), @"[aa0$1\\]");
  CHECK_EQUAL(replace(@"x*", @"ab", @"-"), @"-a-b-");
  CHECK_EQUAL(replace(@"a", @"a", [NSRegularExpression escapedTemplateForString:@"$1\\"]), @"$1\\");
  NSMutableString *text = [@"1 2 3 4" mutableCopy];
  CHECK([pattern(@"\\d", 0) replaceMatchesInString:text options:0 range:NSMakeRange(2, 3) withTemplate:@"<$0>"] == 2);
  CHECK_EQUAL(text, @"1 <2> <3> 4");
}

int main(void) {
  @autoreleasepool {
    testCharacterSets();
    testScanner();
    testMatching();
    testReporting();
    testReplacing();
  }
  return finishChecks();
}
