// Collections with standard, custom and no callbacks, from both sides of the bridge.
// RUN: %run %s --werror
#import "../Foundation/Inputs/Check.h"

#define N(number) ((const void *)(long)(number))

static int liveTexts;
static const void *copyText(CFAllocatorRef allocator, const void *text) { return liveTexts++, strdup(text); }
static void freeText(CFAllocatorRef allocator, const void *text) { liveTexts--, free((void *)text); }
static CFStringRef describeText(const void *text) { return CFStringCreateWithCString(NULL, text, kCFStringEncodingUTF8); }
static Boolean equalTexts(const void *first, const void *second) { return !strcmp(first, second); }
static CFHashCode hashText(const void *text) { return strlen(text); }
static CFComparisonResult compareNumbers(const void *first, const void *second, void *context) { return (first > second) - (first < second); }
static void addDigit(const void *value, void *sum) { *(long *)sum = *(long *)sum * 10 + (long)value; }
static void addEntry(const void *key, const void *value, void *sum) { *(long *)sum += (long)key * (long)value; }

static long digits(CFArrayRef array) {
  long sum = 0;
  CFArrayApplyFunction(array, CFRangeMake(0, CFArrayGetCount(array)), addDigit, &sum);
  return sum;
}

static void testArrays(void) {
  CFMutableArrayRef array = (CFMutableArrayRef)CFAutorelease(CFArrayCreateMutable(NULL, 0, NULL));
  CFArrayReplaceValues(array, CFRangeMake(0, 0), (const void *[]){N(3), N(0), N(2)}, 3);
  CFArrayAppendValue(array, N(3));
  CFArraySetValueAtIndex(array, 4, N(5));
  CFArrayExchangeValuesAtIndices(array, 1, 2);
  CFRange all = CFRangeMake(0, 5);
  CHECK(digits(array) == 32035 && CFArrayGetCountOfValue(array, all, N(3)) == 2 && CFArrayContainsValue(array, all, NULL));
  CHECK(CFArrayGetLastIndexOfValue(array, all, N(3)) == 3 && CFArrayGetFirstIndexOfValue(array, all, N(9)) == kCFNotFound);
  CFArrayRef copy = CFAutorelease(CFArrayCreateCopy(NULL, array));
  CHECK(CFEqual(copy, array) && CFGetTypeID(copy) == CFArrayGetTypeID());
  CFArraySortValues(array, all, compareNumbers, NULL);
  CHECK(digits(array) == 2335 && !CFEqual(copy, array) && CFArrayBSearchValues(array, all, N(4), compareNumbers, NULL) == 4);
  CFArrayAppendArray(array, array, CFRangeMake(1, 2));
  CFArrayRemoveValueAtIndex(array, 1);
  CHECK(digits(array) == 33523);
  CHECK_RAISES(NSInternalInconsistencyException, CFArrayAppendValue((CFMutableArrayRef)copy, N(1)));
  CHECK_RAISES(NSRangeException, CFArrayGetValueAtIndex(copy, 5));

  CFArrayCallBacks callbacks = {0, copyText, freeText, describeText, equalTexts};
  CFMutableArrayRef texts = CFArrayCreateMutable(NULL, 0, &callbacks);
  CFArrayAppendValue(texts, "a");
  CFArraySetValueAtIndex(texts, 0, CFArrayGetValueAtIndex(texts, 0));
  CHECK(liveTexts == 1 && CFArrayContainsValue(texts, CFRangeMake(0, 1), "a"));
  CHECK_EQUAL([(id)texts description], @[ @"a" ].description);
  CFRelease(texts);

  CHECK(digits(CFAutorelease(CFArrayCreate(NULL, (const void *[]){N(1), N(2), N(3)}, 3, NULL))) == 123);
  NSMutableArray *objects = CFBridgingRelease(CFArrayCreateMutable(NULL, 0, &kCFTypeArrayCallBacks));
  CFArrayAppendArray((CFMutableArrayRef)objects, (CFArrayRef) @[ @"c", @"a", @"b" ], CFRangeMake(0, 3));
  CFArraySortValues((CFMutableArrayRef)objects, CFRangeMake(0, 3), (CFComparatorFunction)CFStringCompare, NULL);
  CHECK_EQUAL(objects, @[ @"a", @"b", @"c" ]);
}

static void testDictionaries(void) {
  CFMutableDictionaryRef numbers = (CFMutableDictionaryRef)CFAutorelease(CFDictionaryCreateMutable(NULL, 0, NULL, NULL));
  CFDictionarySetValue(numbers, N(0), N(0));
  CFDictionaryAddValue(numbers, N(2), N(3));
  CFDictionaryAddValue(numbers, N(2), N(4));
  CFDictionaryReplaceValue(numbers, N(5), N(1));
  long sum = 0;
  CFDictionaryApplyFunction(numbers, addEntry, &sum);
  const void *value = N(1);
  CHECK(sum == 6 && CFDictionaryGetCount(numbers) == 2 && CFDictionaryGetValueIfPresent(numbers, N(0), &value) && !value);
  CHECK(CFDictionaryContainsValue(numbers, N(3)) && CFEqual(numbers, CFAutorelease(CFDictionaryCreateCopy(NULL, numbers))));

  CFDictionaryKeyCallBacks callbacks = {0, copyText, freeText, describeText, equalTexts, hashText};
  CFMutableDictionaryRef texts = CFDictionaryCreateMutable(NULL, 0, &callbacks, &kCFTypeDictionaryValueCallBacks);
  CFDictionarySetValue(texts, "a", @1);
  CFDictionarySetValue(texts, "b", @2);
  CFDictionarySetValue(texts, "a", @3);
  CFDictionaryRemoveValue(texts, "b");
  CHECK(liveTexts == 1 && CFEqual(CFDictionaryGetValue(texts, "a"), @3));
  CHECK_EQUAL([(id)texts description], @{@"a" : @3}.description);
  CFRelease(texts);

  // The functions retain a key, which need not be copyable; the method copies it.
  NSMutableDictionary *objects = CFBridgingRelease(CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks));
  NSObject *key = [[NSObject new] autorelease];
  CFDictionarySetValue((CFMutableDictionaryRef)objects, key, @1);
  CHECK(key.retainCount == 2 && [[objects.copy autorelease][key] isEqual:@1] && objects.allKeys[0] == key);
  objects[(id)key] = nil;
  NSMutableString *name = [NSMutableString stringWithString:@"a"];
  objects[name] = @2;
  [name setString:@"b"];
  CHECK([objects isEqual:@{@"a" : @2}] && [@{@"a" : @2} isEqual:objects] && CFDictionaryContainsKey((CFDictionaryRef) @{@"a" : @2}, @"a"));
}

static void testSetsAndHeaps(void) {
  CFSetCallBacks callbacks = {0, copyText, freeText, describeText, equalTexts, hashText};
  CFSetRef texts = CFSetCreate(NULL, (const void *[]){"a", "b", "a"}, 3, &callbacks);
  CFMutableSetRef copy = CFSetCreateMutableCopy(NULL, 0, texts);
  CHECK(CFEqual(texts, copy) && liveTexts == 4);
  CFSetRemoveValue(copy, "a");
  CFSetReplaceValue(copy, "c");
  CFSetSetValue(copy, CFSetGetValue(copy, "b"));
  CHECK(CFSetGetCount(copy) == 1 && CFSetContainsValue(copy, "b"));
  CFRelease(texts);
  CFRelease(copy);
  NSMutableSet *identical = CFBridgingRelease(CFSetCreateMutable(NULL, 0, NULL));
  [identical addObjectsFromArray:@[ [NSMutableArray array], [NSMutableArray array] ]];
  CHECK(identical.allObjects.count == 2);
  CHECK_EQUAL(CFBridgingRelease(CFSetCreate(NULL, (const void *[]){@1}, 1, &kCFTypeSetCallBacks)), [NSSet setWithObject:@1]);

  CFBinaryHeapRef heap = (CFBinaryHeapRef)CFAutorelease(CFBinaryHeapCreate(NULL, 0, &(CFBinaryHeapCallBacks){.compare = compareNumbers}, NULL));
  CHECK(!CFBinaryHeapGetMinimumIfPresent(heap, NULL));
  for (const char *digit = "52813"; *digit; digit++)
    CFBinaryHeapAddValue(heap, N(*digit - '0'));
  CFBinaryHeapRemoveMinimumValue(heap);
  long sum = 0;
  CFBinaryHeapApplyFunction((CFBinaryHeapRef)CFAutorelease(CFBinaryHeapCreateCopy(NULL, 0, heap)), addDigit, &sum);
  CHECK(sum == 2358 && CFBinaryHeapGetMinimum(heap) == N(2) && CFBinaryHeapContainsValue(heap, N(8)));
}

int main(void) {
  @autoreleasepool {
    testArrays();
    testDictionaries();
    testSetsAndHeaps();
  }
  CHECK(liveTexts == 0);
  return finishChecks();
}
