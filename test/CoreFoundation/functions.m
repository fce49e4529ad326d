// The functions that mirror Foundation's methods take their arguments as Apple's do.
// FLAGS: -fobjc-arc
// RUN: %run %s --werror
#import "../Foundation/Inputs/Check.h"

#define OWNED(...) ((id)CFBridgingRelease(__VA_ARGS__))
#define KEEP(...) ({ __auto_type made = (__VA_ARGS__); CFAutorelease(made); made; })
#define NS(...) ((__bridge id)(__VA_ARGS__))
#define RANGE CFRangeMake

static void testReadingStrings(void) {
  CFStringRef text = CFSTR("12.5 e\u0301\r\nend");
  CFRange found;
  CFIndex start, end, contentsEnd;
  UniChar units[2];
  CFStringGetCharacters(text, RANGE(1, 2), units);
  CHECK_EQUAL(OWNED(CFStringCreateWithCharacters(NULL, units, 2)), @"2.");
  CHECK_EQUAL(OWNED(CFStringCreateWithSubstring(NULL, text, RANGE(9, 3))), @"end");
  CHECK(CFStringGetIntValue(text) == 12 && CFStringGetDoubleValue(text) == 12.5 && CFStringGetCharacterAtIndex(text, 5) == 'e');
  CHECK(CFStringHasPrefix(text, CFSTR("12")) && CFStringHasSuffix(text, CFSTR("nd")));
  CHECK(CFStringGetRangeOfComposedCharactersAtIndex(text, 6).location == 5);
  CFStringGetLineBounds(text, RANGE(1, 0), &start, &end, &contentsEnd);
  CHECK(start == 0 && end == 9 && contentsEnd == 7);
  CHECK(CFStringFindWithOptions(text, CFSTR("E"), RANGE(0, 12), kCFCompareCaseInsensitive | kCFCompareBackwards, &found) && found.location == 9);
  CHECK(CFStringFindCharacterFromSet(text, CFCharacterSetGetPredefined(kCFCharacterSetWhitespace), RANGE(0, 12), 0, &found) && found.location == 4);
  CHECK(CFStringCompareWithOptions(text, CFSTR("9"), RANGE(0, 2), kCFCompareNumerically) == kCFCompareGreaterThan);
  CHECK_EQUAL(OWNED(CFStringCreateByCombiningStrings(NULL, (__bridge CFArrayRef) @[ @"a", @"b" ], CFSTR("-"))), @"a-b");
  CHECK_EQUAL(OWNED(CFStringCreateWithCStringNoCopy(NULL, strdup("own"), kCFStringEncodingUTF8, kCFAllocatorMalloc)), @"own");
  CHECK_EQUAL(OWNED(CFStringCreateFromExternalRepresentation(NULL, KEEP(CFDataCreate(NULL, (const UInt8 *)"\xFE\xFF\0a", 4)), kCFStringEncodingUTF16)), @"a");
  char path[8];
  CHECK(CFStringGetFileSystemRepresentation(KEEP(CFStringCreateWithFileSystemRepresentation(NULL, "a\xFF")), path, 3) && !strcmp(path, "a\xFF"));
  CHECK(!CFStringGetFileSystemRepresentation(CFSTR("abc"), path, 3));
}

static void testEditingStrings(void) {
  CFMutableStringRef text = KEEP(CFStringCreateMutable(NULL, 0));
  CFStringAppendCString(text, "one TWO one", kCFStringEncodingASCII);
  CHECK(CFStringFindAndReplace(text, CFSTR("one"), CFSTR("É"), RANGE(0, 11), 0) == 2);
  CFStringDelete(text, RANGE(0, 2));
  CFStringReplace(text, RANGE(0, 1), CFSTR("d"));
  CFStringCapitalize(text, NULL);
  CHECK_EQUAL(NS(text), @"Dwo É");
  CFStringLowercase(text, NULL);
  CFStringNormalize(text, kCFStringNormalizationFormD);
  CHECK(CFStringGetLength(text) == 6);
  CFStringFold(text, kCFCompareDiacriticInsensitive, NULL);
  CHECK_EQUAL(OWNED(CFStringCreateCopy(NULL, text)), @"dwo e");
}

static void testCharacterSets(void) {
  CFMutableCharacterSetRef set = KEEP(CFCharacterSetCreateMutable(NULL));
  CFCharacterSetAddCharactersInRange(set, RANGE('a', 5));
  CFCharacterSetAddCharactersInString(set, CFSTR("😀z"));
  CFCharacterSetRemoveCharactersInRange(set, RANGE('a', 1));
  CFCharacterSetRemoveCharactersInString(set, CFSTR("b"));
  CHECK(CFCharacterSetIsLongCharacterMember(set, 0x1F600) && CFCharacterSetHasMemberInPlane(set, 1));
  CHECK(CFEqual(set, KEEP(CFCharacterSetCreateWithBitmapRepresentation(NULL, KEEP(CFCharacterSetCreateBitmapRepresentation(NULL, set))))));
  CFCharacterSetIntersect(set, KEEP(CFCharacterSetCreateWithCharactersInRange(NULL, RANGE('a', 4))));
  CFCharacterSetUnion(set, KEEP(CFCharacterSetCreateWithCharactersInString(NULL, CFSTR("x"))));
  CHECK_EQUAL(NS(set), [NSCharacterSet characterSetWithCharactersInString:@"cdx"]);
  CFCharacterSetRef rest = KEEP(CFCharacterSetCreateInvertedSet(NULL, set));
  CFCharacterSetInvert(set);
  CHECK(CFCharacterSetIsSupersetOfSet(rest, set) && !CFCharacterSetIsCharacterMember(set, 'c'));
}

static void testDataDatesAndErrors(void) {
  CFMutableDataRef data = KEEP(CFDataCreateMutable(NULL, 0));
  CFDataAppendBytes(data, (const UInt8 *)"abab", 4);
  CFDataIncreaseLength(data, 2);
  CFDataGetMutableBytePtr(data)[5] = 'z';
  UInt8 last[2];
  CFDataGetBytes(data, RANGE(4, 2), last);
  CHECK(CFDataGetLength(data) == 6 && !last[0] && last[1] == 'z');
  CFDataRef sought = KEEP(CFDataCreate(NULL, CFDataGetBytePtr(data), 2));
  CHECK(CFDataFind(data, sought, RANGE(0, 6), kCFDataSearchBackwards).location == 2);
  CFDataSetLength(data, 1);
  CHECK(CFDataFind(data, sought, RANGE(0, 1), 0).location == kCFNotFound);

  CFDateRef early = KEEP(CFDateCreate(NULL, 5)), late = KEEP(CFDateCreate(NULL, 7));
  CHECK(CFDateGetAbsoluteTime(early) == 5 && CFDateGetTimeIntervalSinceDate(early, late) == -2 && CFDateCompare(early, late, NULL) == kCFCompareLessThan);
  CFTimeZoneRef paris = KEEP(CFTimeZoneCreateWithName(NULL, CFSTR("Europe/Paris"), false));
  CFAbsoluteTime spring = CFTimeZoneGetNextDaylightSavingTimeTransition(paris, 0);
  CHECK(spring == 83 * 86400 + 3600 && CFTimeZoneGetDaylightSavingTimeOffset(paris, spring) == 3600);
  CFTimeZoneSetDefault(KEEP(CFTimeZoneCreateWithTimeIntervalFromGMT(NULL, -3600)));
  CHECK_EQUAL(NS(CFTimeZoneGetName(KEEP(CFTimeZoneCopyDefault()))), @"GMT-0100");

  const void *keys[] = {kCFErrorLocalizedFailureKey, kCFErrorLocalizedFailureReasonKey}, *values[] = {CFSTR("Failed."), CFSTR("Full.")};
  CFErrorRef error = KEEP(CFErrorCreateWithUserInfoKeysAndValues(NULL, kCFErrorDomainPOSIX, 2, keys, values, 2));
  CHECK_EQUAL(OWNED(CFErrorCopyDescription(error)), @"Failed. Full.");
  CHECK_EQUAL(OWNED(CFErrorCopyFailureReason(error)), @"Full.");
  CHECK([OWNED(CFErrorCopyUserInfo(error)) count] == 2 && !CFErrorCopyRecoverySuggestion(error));
}

static void addTo(const void *value, void *sum) { *(intptr_t *)sum += (intptr_t)value; }
static CFComparisonResult compareAddresses(const void *a, const void *b, void *context) { return (a > b) - (a < b); }

static void testPlainCollections(void) {
  const void *numbers[] = {(void *)3, (void *)1, (void *)3}, *out[4], *values[2];
  CFMutableArrayRef array = KEEP(CFArrayCreateMutableCopy(NULL, 0, KEEP(CFArrayCreate(NULL, numbers, 3, NULL))));
  CFArrayInsertValueAtIndex(array, 1, NULL);
  CFArrayGetValues(array, RANGE(1, 2), out);
  CHECK(!out[0] && out[1] == numbers[1]);

  CFMutableDictionaryRef map = KEEP(CFDictionaryCreateMutableCopy(NULL, 0, KEEP(CFDictionaryCreate(NULL, numbers, numbers + 1, 2, NULL, NULL))));
  CFDictionaryGetKeysAndValues(map, out, values);
  CHECK(out[0] == values[1] && CFDictionaryGetCountOfKey(map, numbers[0]) == 1 && CFDictionaryGetCountOfValue(map, NULL) == 0);

  CFMutableSetRef set = KEEP(CFSetCreateMutable(NULL, 0, NULL));
  CFBinaryHeapRef heap = KEEP(CFBinaryHeapCreate(NULL, 0, &(CFBinaryHeapCallBacks){.compare = compareAddresses}, NULL));
  for (int i = 0; i < 3; i++) {
    CFSetAddValue(set, numbers[i]);
    CFBinaryHeapAddValue(heap, numbers[i]);
  }
  intptr_t sum = 0;
  CFSetApplyFunction(KEEP(CFSetCreateCopy(NULL, set)), addTo, &sum);
  CHECK(sum == 4 && CFSetGetValueIfPresent(set, numbers[1], out) && out[0] == numbers[1]);
  CFBinaryHeapGetValues(heap, out);
  CHECK(out[0] == numbers[1] && out[2] == numbers[0] && CFBinaryHeapGetCountOfValue(heap, numbers[0]) == 2);

  CFArrayRemoveAllValues(array);
  CFDictionaryRemoveAllValues(map);
  CFSetRemoveAllValues(set);
  CFBinaryHeapRemoveAllValues(heap);
  CHECK(CFArrayGetCount(array) + CFDictionaryGetCount(map) + CFSetGetCount(set) + CFBinaryHeapGetCount(heap) == 0);
}

static void testURLs(void) {
  CFURLRef base = KEEP(CFURLCreateWithString(NULL, CFSTR("http://m%20e:p%20w@host/a/b.txt#f%20g"), NULL));
  CHECK_EQUAL((@[ OWNED(CFURLCopyScheme(base)), OWNED(CFURLCopyUserName(base)), OWNED(CFURLCopyPassword(base)), OWNED(CFURLCopyHostName(base)),
                  OWNED(CFURLCopyLastPathComponent(base)), OWNED(CFURLCopyPathExtension(base)), OWNED(CFURLCopyFragment(base, CFSTR(""))) ]),
              (@[ @"http", @"m e", @"p w", @"host", @"b.txt", @"txt", @"f g" ]));
  CFURLRef folder = KEEP(CFURLCreateFromFileSystemRepresentation(NULL, (const UInt8 *)"/a bc", 4, true));
  CFURLRef file = KEEP(CFURLCreateWithFileSystemPathRelativeToBase(NULL, CFSTR("c.d"), kCFURLPOSIXPathStyle, false, folder));
  UInt8 path[16];
  CHECK(CFURLGetFileSystemRepresentation(file, true, path, sizeof path) && !strcmp((char *)path, "/a b/c.d"));
  CHECK(CFEqual(CFURLGetBaseURL(file), folder) && CFEqual(CFURLGetString(file), CFSTR("c.d")));
  CFURLRef bare = KEEP(CFURLCreateCopyDeletingPathExtension(NULL, KEEP(CFURLCopyAbsoluteURL(file))));
  CHECK(CFEqual(bare, KEEP(CFURLCreateCopyAppendingPathComponent(NULL, folder, CFSTR("c"), false))));
  CHECK(CFEqual(folder, KEEP(CFURLCreateCopyDeletingLastPathComponent(NULL, bare))));
  CHECK_EQUAL(NS(CFURLGetString(KEEP(CFURLCreateCopyAppendingPathExtension(NULL, bare, CFSTR("e"))))), @"file:///a%20b/c.e");
}

int main(void) {
  @autoreleasepool {
    testReadingStrings();
    testEditingStrings();
    testCharacterSets();
    testDataDatesAndErrors();
    testPlainCollections();
    testURLs();
  }
  return finishChecks();
}
