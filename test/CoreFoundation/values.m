// Strings and the other values, type IDs, allocators, and ARC's bridging rules.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror
#import "../Foundation/Inputs/Check.h"

#define CHECK_CREATES(...) checkCreates(__VA_ARGS__, __LINE__, #__VA_ARGS__)
static void checkCreates(CFTypeRef created, id expected, int line, const char *text) {
  checkEqual(CFBridgingRelease(created), expected, line, text);
}

static const CFStringRef Greeting = CFSTR("héllo");

static void testTypes(void) {
  // Constants, audited results and audited arguments need no __bridge.
  CHECK((id)kCFNull == NSNull.null && (id)kCFBooleanTrue == [NSNumber numberWithBool:YES] && !CFBooleanGetValue(kCFBooleanFalse));
  CHECK([(NSString *)CFSTR("a") isEqual:@"a"] && CFArrayGetCount((CFArrayRef) @[ @1 ]) == 1);
  CHECK([(NSCharacterSet *)CFCharacterSetGetPredefined(kCFCharacterSetNewline) characterIsMember:'\n']);
  NSDictionary<NSString *, id> *samples = @{
    @"CFString" : [NSMutableString string], @"CFNumber" : @1, @"CFBoolean" : @YES, @"CFNull" : NSNull.null, @"CFData" : [NSData data],
    @"CFDate" : [NSDate date], @"CFArray" : @[], @"CFDictionary" : @{}, @"CFSet" : [NSSet set], @"CFType" : [NSObject new]
  };
  for (NSString *name in samples)
    CHECK_CREATES(CFCopyTypeIDDescription(CFGetTypeID((__bridge CFTypeRef)samples[name])), name);
  CHECK(CFGetTypeID(Greeting) == CFStringGetTypeID() && CFGetTypeID(kCFBooleanTrue) == CFBooleanGetTypeID());
}

static void testStrings(void) {
  CHECK_CREATES(CFStringCreateWithFormat(NULL, NULL, CFSTR("%@ %d"), Greeting, 2), @"héllo 2");
  CHECK_CREATES(CFStringCreateWithCString(NULL, "\xE9", kCFStringEncodingISOLatin1), @"é");
  CHECK_CREATES(CFStringCreateWithCString(NULL, "\xE9", kCFStringEncodingUTF8), nil);
  CHECK_CREATES(CFStringCreateWithBytes(NULL, (const UInt8 *)"a\0", 2, kCFStringEncodingUnicode, false), @"a");
  CHECK_CREATES(CFStringCreateExternalRepresentation(NULL, CFSTR("a"), kCFStringEncodingUTF16, 0), [NSData dataWithBytes:"\xFF\xFE" "a" length:4]);
  CHECK_CREATES(CFStringCreateArrayBySeparatingStrings(NULL, Greeting, CFSTR("l")), @[ @"hé", @"", @"o" ]);
  char bytes[8];
  CFIndex used;
  CHECK(CFStringGetCString(Greeting, bytes, 7, kCFStringEncodingUTF8) && !strcmp(bytes, "héllo"));
  CHECK(!CFStringGetCString(Greeting, bytes, 6, kCFStringEncodingUTF8) && !CFStringGetCString(Greeting, bytes, 8, kCFStringEncodingASCII));
  CHECK(CFStringGetBytes(Greeting, CFRangeMake(0, 5), kCFStringEncodingASCII, '_', false, (UInt8 *)bytes, 3, &used) == 3 && !memcmp(bytes, "h_l", 3));
  CHECK(CFStringGetBytes(Greeting, CFRangeMake(0, 5), kCFStringEncodingUTF8, 0, false, (UInt8 *)bytes, 2, &used) == 1 && used == 1);
  CHECK(!strcmp(CFStringGetCStringPtr(CFSTR("abc"), kCFStringEncodingMacRoman), "abc") && !CFStringGetCStringPtr(Greeting, kCFStringEncodingMacRoman));
  CHECK(CFStringGetCharactersPtr(Greeting)[1] == 0xE9);
  CHECK(CFStringConvertEncodingToNSStringEncoding(CFStringConvertIANACharSetNameToEncoding(CFSTR("utf-16be"))) == NSUTF16BigEndianStringEncoding);
  CHECK(CFStringConvertIANACharSetNameToEncoding(CFSTR("none")) == kCFStringEncodingInvalidId);
  CHECK(CFEqual(CFStringConvertEncodingToIANACharSetName(CFStringConvertNSStringEncodingToEncoding(NSUTF8StringEncoding)), CFSTR("utf-8")));

  CHECK(CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), 0) && !CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), kCFCompareNonliteral));
  CHECK(CFStringCompare(CFSTR("A9"), CFSTR("a10"), kCFCompareCaseInsensitive | kCFCompareNumerically) == kCFCompareLessThan);
  CHECK(CFStringCompare(CFSTR("a"), CFSTR("B"), kCFCompareLocalized) == kCFCompareLessThan);
  CHECK(CFStringFind(Greeting, CFSTR("l"), kCFCompareBackwards).location == 3 && CFStringFind(Greeting, CFSTR("x"), 0).location == kCFNotFound);
  CFArrayRef found = CFAutorelease(CFStringCreateArrayWithFindResults(NULL, Greeting, CFSTR("l"), CFRangeMake(0, 5), 0));
  CHECK(CFArrayGetCount(found) == 2 && ((const CFRange *)CFArrayGetValueAtIndex(found, 1))->location == 3);

  CFMutableStringRef text = CFStringCreateMutableCopy(NULL, 0, CFSTR(" abab"));
  CFStringAppendFormat(text, NULL, CFSTR("%cab\n"), 'x');
  CFStringTrimWhitespace(text);
  CFStringTrim(text, CFSTR("ab"));
  CFStringUppercase(text, NULL);
  CFStringPad(text, CFSTR("0123456789"), 200, 1);
  CFStringInlineBuffer buffer;
  CFStringInitInlineBuffer(text, &buffer, CFRangeMake(10, 150));
  for (CFIndex i = 150; i >= -1; i--)
    CHECK(CFStringGetCharacterFromInlineBuffer(&buffer, i) == (i < 0 || i == 150 ? 0 : '0' + i % 10));
  CFStringPad(text, NULL, 3, 0);
  CHECK_CREATES(text, @"X12");
  UniChar pair[2];
  CHECK(CFStringGetSurrogatePairForLongCharacter(0x1F600, pair) && CFStringGetLongCharacterForSurrogatePair(pair[0], pair[1]) == 0x1F600);
}

static void countAndFree(void *memory, void *count) { ++*(int *)count, free(memory); }

static void testValues(void) {
  CFNumberRef number = CFAutorelease(CFNumberCreate(NULL, kCFNumberShortType, &(short){300}));
  char narrow;
  double wide;
  CHECK(CFNumberGetType(number) == kCFNumberSInt16Type && CFNumberGetByteSize(number) == 2 && !CFNumberGetValue(number, kCFNumberCharType, &narrow));
  CHECK(CFNumberGetValue(number, kCFNumberDoubleType, &wide) && wide == 300 && CFNumberIsFloatType(kCFNumberNaN));
  CHECK(CFNumberCompare(number, kCFNumberPositiveInfinity, NULL) == kCFCompareLessThan);
  CHECK(CFConvertFloatHostToSwapped(1).v == 0x803F && CFConvertDoubleSwappedToHost(CFConvertDoubleHostToSwapped(0.1)) == 0.1);
  CHECK_CREATES(CFDateCreate(NULL, -kCFAbsoluteTimeIntervalSince1970), [NSDate dateWithTimeIntervalSince1970:0]);

  CFUUIDRef uuid = CFAutorelease(CFUUIDCreateFromString(NULL, CFSTR("{00112233-4455-6677-8899-aabbccddeeff}")));
  CHECK(CFUUIDGetUUIDBytes(uuid).byte15 == 0xFF);
  CHECK_CREATES(CFUUIDCreateString(NULL, uuid), @"00112233-4455-6677-8899-AABBCCDDEEFF");

  int freed = 0;
  CFAllocatorRef allocator = CFAllocatorCreate(NULL, &(CFAllocatorContext){.info = &freed, .deallocate = countAndFree});
  CFDataRef borrowed = CFDataCreateWithBytesNoCopy(NULL, (const UInt8 *)strdup("(a)"), 3, allocator);
  CFRelease(allocator);
  CFMutableDataRef data = CFDataCreateMutableCopy(NULL, 0, borrowed);
  CHECK(freed == 0);
  CFRelease(borrowed);
  CHECK(freed == 1);
  CFDataReplaceBytes(data, CFRangeMake(1, 1), (const UInt8 *)"b,c", 3);
  CFPropertyListFormat format;
  CFErrorRef error = NULL;
  CHECK_CREATES(CFPropertyListCreateWithData(NULL, data, 0, &format, &error), @[ @"b", @"c" ]);
  CHECK(format == kCFPropertyListOpenStepFormat && !error);
  CFDataDeleteBytes(data, CFRangeMake(0, 1));
  CHECK(!CFPropertyListCreateWithData(NULL, data, 0, NULL, &error) && CFErrorGetCode(error) == kCFPropertyListReadCorruptError);
  CHECK(CFEqual(CFErrorGetDomain(error), kCFErrorDomainCocoa));
  CFRelease(error);
  CFRelease(data);
  NSArray *copy = CFBridgingRelease(CFPropertyListCreateDeepCopy(NULL, (__bridge CFArrayRef) @[ @[] ], kCFPropertyListMutableContainers));
  CHECK([copy[0] isKindOfClass:NSMutableArray.class]);
}

static void testURLs(void) {
  CFURLRef url = CFAutorelease(CFURLCreateWithString(NULL, CFSTR("http://example.com:81/a%20b/?q=%26%41"), NULL));
  CHECK(CFGetTypeID(url) == CFURLGetTypeID() && CFURLGetPortNumber(url) == 81 && CFURLHasDirectoryPath(url));
  CHECK_CREATES(CFURLCopyPath(url), @"/a%20b/");
  CHECK_CREATES(CFURLCopyFileSystemPath(url, kCFURLPOSIXPathStyle), @"/a b");
  CHECK_CREATES(CFURLCopyQueryString(url, CFSTR("&")), @"q=%26A");
  CHECK_CREATES(CFURLCreateWithString(NULL, CFSTR("a b"), NULL), nil);
  CHECK_CREATES(CFURLCreateWithFileSystemPath(NULL, CFSTR("/a b"), kCFURLPOSIXPathStyle, true), [NSURL URLWithString:@"file:///a%20b/"]);
  CHECK_CREATES(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("é/& ["), CFSTR("["), CFSTR("&"), kCFStringEncodingUTF8), @"%C3%A9/%26%20[");
  CHECK_CREATES(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%C3%A9%F0%9F%98%80+"), CFSTR("")), @"é😀+");
  CHECK_CREATES(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%C3"), CFSTR("")), nil);
}

static void testLocales(void) {
  CFLocaleRef turkish = CFAutorelease(CFLocaleCreate(NULL, CFSTR("tr")));
  CFMutableStringRef text = CFStringCreateMutableCopy(NULL, 0, CFSTR("i, 中"));
  CFRange range = CFRangeMake(3, 1);
  CHECK(CFStringTransform(text, &range, kCFStringTransformMandarinLatin, false) && range.length == 5);
  CFStringTransform(text, NULL, kCFStringTransformStripDiacritics, false);
  CFStringUppercase(text, turkish);
  CFStringTokenizerRef words = CFStringTokenizerCreate(NULL, text, CFRangeMake(0, 8), kCFStringTokenizerUnitWord, turkish);
  CHECK(CFStringTokenizerAdvanceToNextToken(words) && CFStringTokenizerAdvanceToNextToken(words));
  CHECK(CFStringTokenizerGetCurrentTokenRange(words).location == 3 && !CFStringTokenizerAdvanceToNextToken(words));
  CFRelease(words);
  words = CFStringTokenizerCreate(NULL, CFSTR("-one two"), CFRangeMake(1, 7), kCFStringTokenizerUnitWordBoundary, NULL);
  CHECK(CFStringTokenizerGoToTokenAtIndex(words, 2) && CFStringTokenizerAdvanceToNextToken(words));
  CHECK(CFStringTokenizerGetCurrentTokenRange(words).location == 4 && !CFStringTokenizerGoToTokenAtIndex(words, 0));
  CFRelease(words);
  CHECK_CREATES(text, @"İ, ZHONG");
  CHECK(CFStringCompare(CFSTR("a"), CFSTR("B"), kCFCompareLocalized) == kCFCompareLessThan);
  CFTimeZoneRef paris = CFAutorelease(CFTimeZoneCreateWithName(NULL, CFSTR("Europe/Paris"), false));
  CHECK(CFTimeZoneGetSecondsFromGMT(paris, 0) == 3600 && CFTimeZoneIsDaylightSavingTime(paris, 180 * 86400));
}

static void testEncodings(void) {
  NSStringEncoding chinese = CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingGB_18030_2000);
  CHECK(chinese == 0x80000632);
  NSData *bytes = [NSData dataWithBytes:"\xD6\xD0\xCE\xC4" length:4];
  CHECK_EQUAL([@"中文" dataUsingEncoding:chinese], bytes);
  CHECK_EQUAL([[NSString alloc] initWithData:bytes encoding:chinese], @"中文");
  CHECK_EQUAL(CFBridgingRelease(CFURLCreateStringByReplacingPercentEscapesUsingEncoding(NULL, CFSTR("%D6%D0%2f%20"), CFSTR("/"), kCFStringEncodingGBK_95)), @"中%2f ");
  for (const CFStringEncoding *each = CFStringGetListOfAvailableEncodings(); *each != kCFStringEncodingInvalidId; each++) {
    NSStringEncoding encoding = CFStringConvertEncodingToNSStringEncoding(*each);
    CHECK_EQUAL([[NSString alloc] initWithData:[@"Az" dataUsingEncoding:encoding] encoding:encoding], @"Az");
    CHECK(CFStringGetLength(CFStringGetNameOfEncoding(*each)) > 0);
  }
  CHECK(CFStringConvertIANACharSetNameToEncoding(CFSTR("gb2312")) == kCFStringEncodingEUC_CN);
  CHECK(CFStringConvertIANACharSetNameToEncoding(CFSTR("latin1")) == kCFStringEncodingISOLatin1);
  CHECK(CFStringConvertIANACharSetNameToEncoding(CFSTR("none such")) == kCFStringEncodingInvalidId);
  CHECK(CFStringGetSmallestEncoding(CFSTR("a")) == kCFStringEncodingASCII);

  NSData *half = [NSData dataWithBytes:"\xDE\x0A\0" length:3];
  NSString *lone = [[NSString alloc] initWithData:half encoding:NSUTF16StringEncoding];
  CHECK(lone.length == 1 && [lone characterAtIndex:0] == 0xDE0A);
  CHECK_EQUAL([lone dataUsingEncoding:NSUTF16LittleEndianStringEncoding], [NSData dataWithBytes:"\x0A\xDE" length:2]);

  NSString *text, *russian = @"Съешь же ещё этих мягких французских булок, да выпей чаю, и пойдём домой.";
  BOOL lossy;
  CHECK([NSString stringEncodingForData:[russian dataUsingEncoding:NSWindowsCP1251StringEncoding] encodingOptions:nil convertedString:&text usedLossyConversion:&lossy] == NSWindowsCP1251StringEncoding);
  CHECK([text isEqual:russian] && !lossy);
  NSMutableDictionary *options = [@{NSStringEncodingDetectionSuggestedEncodingsKey : @[ @(NSUTF8StringEncoding), @(chinese) ], NSStringEncodingDetectionUseOnlySuggestedEncodingsKey : @YES} mutableCopy];
  CHECK([NSString stringEncodingForData:bytes encodingOptions:options convertedString:NULL usedLossyConversion:NULL] == chinese);
  options[NSStringEncodingDetectionLossySubstitutionKey] = @"?";
  bytes = [NSData dataWithBytes:"a\xFF" length:2];
  CHECK([NSString stringEncodingForData:bytes encodingOptions:options convertedString:&text usedLossyConversion:&lossy] && [text isEqual:@"a?"] && lossy);
  options[NSStringEncodingDetectionAllowLossyKey] = @NO;
  CHECK(![NSString stringEncodingForData:bytes encodingOptions:options convertedString:&text usedLossyConversion:NULL] && !text);
}

static void testExternalCharacters(void) {
  UniChar buffer[3] = {'a', 'b'};
  CFMutableStringRef string = CFStringCreateMutableWithExternalCharactersNoCopy(NULL, buffer, 2, 3, kCFAllocatorNull);
  CFStringInsert(string, 0, CFSTR("x"));
  CHECK(buffer[0] == 'x' && buffer[2] == 'b');
  CFStringAppend(string, string);
  CHECK(CFEqual(string, CFSTR("xabxab")));
  CFStringSetExternalCharactersNoCopy(string, buffer + 1, 2, 2);
  CHECK_EQUAL(CFBridgingRelease(string), @"ab");
  string = CFStringCreateMutableWithExternalCharactersNoCopy(NULL, NULL, 0, 0, NULL);
  CFStringAppend(string, CFSTR("grown"));
  CHECK_EQUAL(CFBridgingRelease(string), @"grown");
}

static void testPartsAndResources(void) {
  const char *text = "http://me@host:8/a/b?c#d";
  CFURLRef url = CFAutorelease(CFURLCreateWithBytes(NULL, (const UInt8 *)text, strlen(text), kCFStringEncodingUTF8, NULL));
  Boolean isAbsolute = false;
  CHECK_EQUAL(CFBridgingRelease(CFURLCopyNetLocation(url)), @"me@host:8");
  CHECK_EQUAL(CFBridgingRelease(CFURLCopyStrictPath(url, &isAbsolute)), @"a/b");
  CHECK_EQUAL(CFBridgingRelease(CFURLCopyResourceSpecifier(url)), @"?c#d");
  UInt8 small[4];
  CHECK(isAbsolute && CFURLGetBytes(url, NULL, 0) == 24 && CFURLGetBytes(url, small, 4) == -1);
  CHECK(CFURLCanBeDecomposed(url) && !CFURLCanBeDecomposed((__bridge CFURLRef)[NSURL URLWithString:@"mailto:a@b"]));

  CFURLRef folder = CFAutorelease(CFBundleCopyBundleURL(CFBundleGetMainBundle()));
  CHECK_EQUAL((__bridge id)folder, NSBundle.mainBundle.bundleURL);
  CHECK(!CFBundleGetValueForInfoDictionaryKey(CFBundleGetMainBundle(), kCFBundleVersionKey));
  CFBooleanRef isFolder = NULL;
  CHECK(CFURLCopyResourcePropertyForKey(folder, kCFURLIsDirectoryKey, &isFolder, NULL) && isFolder == kCFBooleanTrue);
  CFErrorRef error = NULL;
  CHECK(!CFURLResourceIsReachable(CFAutorelease(CFURLCreateFromFileSystemRepresentationRelativeToBase(NULL, (const UInt8 *)"none", 4, false, folder)), &error));
  CHECK([(NSError *)CFBridgingRelease(error) code] == NSFileReadNoSuchFileError);

  CFLocaleRef swedish = CFAutorelease(CFLocaleCreate(NULL, CFSTR("sv_SE")));
  CHECK(CFEqual(CFLocaleGetValue(swedish, kCFLocaleDecimalSeparator), CFSTR(",")));
  CHECK(CFStringCompareWithOptionsAndLocale(CFSTR("ä"), CFSTR("z"), CFRangeMake(0, 1), kCFCompareLocalized, swedish) == kCFCompareGreaterThan);
  CFUUIDRef constant = CFUUIDGetConstantUUIDWithBytes(NULL, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  CHECK(constant == CFUUIDGetConstantUUIDWithBytes(NULL, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  CHECK_EQUAL(CFBridgingRelease(CFUUIDCreateString(NULL, constant)), @"00010203-0405-0607-0809-0A0B0C0D0E0F");
  CFDataRef list = CFAutorelease(CFPropertyListCreateXMLData(NULL, CFSTR("a")));
  CHECK_EQUAL(CFBridgingRelease(CFPropertyListCreateFromXMLData(NULL, list, 0, NULL)), @"a");
  CHECK(kCFCoreFoundationVersionNumber > kCFCoreFoundationVersionNumber_iOS_9_0);
}

int main(void) {
  @autoreleasepool {
    testTypes();
    testStrings();
    testValues();
    testURLs();
    testLocales();
    testEncodings();
    testExternalCharacters();
    testPartsAndResources();
  }
  return finishChecks();
}
