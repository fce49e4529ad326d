#pragma once

#include <CoreFoundation/CFArray.h>
#include <CoreFoundation/CFCharacterSet.h>
#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFLocale.h>
#include <stdarg.h>

typedef UInt32 CFStringEncoding;
#define kCFStringEncodingInvalidId 0xffffffffU
typedef CF_ENUM(CFStringEncoding, CFStringBuiltInEncodings) {
  kCFStringEncodingMacRoman = 0,
  kCFStringEncodingUTF16 = 0x0100,
  kCFStringEncodingUnicode = 0x0100,
  kCFStringEncodingISOLatin1 = 0x0201,
  kCFStringEncodingISOLatin2 = 0x0202,
  kCFStringEncodingDOSJapanese = 0x0420,
  kCFStringEncodingWindowsLatin1 = 0x0500,
  kCFStringEncodingWindowsLatin2 = 0x0501,
  kCFStringEncodingWindowsCyrillic = 0x0502,
  kCFStringEncodingWindowsGreek = 0x0503,
  kCFStringEncodingWindowsLatin5 = 0x0504,
  kCFStringEncodingASCII = 0x0600,
  kCFStringEncodingISO_2022_JP = 0x0820,
  kCFStringEncodingEUC_JP = 0x0920,
  kCFStringEncodingNonLossyASCII = 0x0BFF,
  kCFStringEncodingUTF8 = 0x08000100,
  kCFStringEncodingUTF32 = 0x0c000100,
  kCFStringEncodingUTF16BE = 0x10000100,
  kCFStringEncodingUTF16LE = 0x14000100,
  kCFStringEncodingUTF32BE = 0x18000100,
  kCFStringEncodingUTF32LE = 0x1c000100,
};

typedef CF_OPTIONS(CFOptionFlags, CFStringCompareFlags) {
  kCFCompareCaseInsensitive = 1,
  kCFCompareBackwards = 4,
  kCFCompareAnchored = 8,
  kCFCompareNonliteral = 16,
  kCFCompareLocalized = 32,
  kCFCompareNumerically = 64,
  kCFCompareDiacriticInsensitive = 128,
  kCFCompareWidthInsensitive = 256,
  kCFCompareForcedOrdering = 512,
};

typedef CF_ENUM(CFIndex, CFStringNormalizationForm) {
  kCFStringNormalizationFormD,
  kCFStringNormalizationFormKD,
  kCFStringNormalizationFormC,
  kCFStringNormalizationFormKC,
};

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFStringGetTypeID(void);

CF_EXPORT CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator,
                                                   const UniChar *characters,
                                                   CFIndex length);
/// This and the other NoCopy functions copy the text, and free it at once.
CF_EXPORT CFStringRef CFStringCreateWithCharactersNoCopy(
    CFAllocatorRef allocator, const UniChar *characters, CFIndex length,
    CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateCopy(CFAllocatorRef allocator,
                                         CFStringRef string);
CF_EXPORT CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator,
                                                  CFStringRef string,
                                                  CFRange range);
CF_EXPORT CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator,
                                               CFDictionaryRef options,
                                               CFStringRef format, ...)
    CF_FORMAT_FUNCTION(3, 4);
CF_EXPORT CFStringRef CFStringCreateWithFormatAndArguments(
    CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format,
    va_list arguments) CF_FORMAT_FUNCTION(3, 0);
CF_EXPORT CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator,
                                                       CFArrayRef strings,
                                                       CFStringRef separator);
CF_EXPORT CFArrayRef CFStringCreateArrayBySeparatingStrings(
    CFAllocatorRef allocator, CFStringRef string, CFStringRef separator);
CF_EXPORT CFIndex CFStringGetLength(CFStringRef string);
CF_EXPORT UniChar CFStringGetCharacterAtIndex(CFStringRef string,
                                              CFIndex index);
CF_EXPORT void CFStringGetCharacters(CFStringRef string, CFRange range,
                                     UniChar *buffer);
/// NULL unless the string keeps its units in one piece.
CF_EXPORT const UniChar *CFStringGetCharactersPtr(CFStringRef string);
CF_EXPORT SInt32 CFStringGetIntValue(CFStringRef string);
CF_EXPORT double CFStringGetDoubleValue(CFStringRef string);
CF_EXPORT CFComparisonResult CFStringCompare(CFStringRef first,
                                             CFStringRef second,
                                             CFStringCompareFlags flags);
CF_EXPORT CFComparisonResult
CFStringCompareWithOptions(CFStringRef first, CFStringRef second, CFRange range,
                           CFStringCompareFlags flags);
CF_EXPORT CFComparisonResult CFStringCompareWithOptionsAndLocale(
    CFStringRef first, CFStringRef second, CFRange range,
    CFStringCompareFlags flags, CFLocaleRef locale);
CF_EXPORT Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix);
CF_EXPORT Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix);
CF_EXPORT CFRange CFStringFind(CFStringRef string, CFStringRef sought,
                               CFStringCompareFlags flags);
CF_EXPORT Boolean CFStringFindWithOptions(CFStringRef string,
                                          CFStringRef sought, CFRange range,
                                          CFStringCompareFlags flags,
                                          CFRange *result);
CF_EXPORT Boolean CFStringFindWithOptionsAndLocale(
    CFStringRef string, CFStringRef sought, CFRange range,
    CFStringCompareFlags flags, CFLocaleRef locale, CFRange *result);
CF_EXPORT Boolean CFStringFindCharacterFromSet(CFStringRef string,
                                               CFCharacterSetRef set,
                                               CFRange range,
                                               CFStringCompareFlags flags,
                                               CFRange *result);
/// The array holds pointers to CFRange. NULL if nothing is found.
CF_EXPORT CFArrayRef CFStringCreateArrayWithFindResults(
    CFAllocatorRef allocator, CFStringRef string, CFStringRef sought,
    CFRange range, CFStringCompareFlags flags);
CF_EXPORT CFRange
CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index);
CF_EXPORT void CFStringGetLineBounds(CFStringRef string, CFRange range,
                                     CFIndex *start, CFIndex *end,
                                     CFIndex *contentsEnd);
CF_EXPORT void CFStringGetParagraphBounds(CFStringRef string, CFRange range,
                                          CFIndex *start, CFIndex *end,
                                          CFIndex *contentsEnd);
CF_EXPORT CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator,
                                                   CFIndex capacity);
CF_EXPORT CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator,
                                                       CFIndex capacity,
                                                       CFStringRef string);
/// The string keeps its units in `buffer`, and `allocator` grows and frees
/// that. With kCFAllocatorNull, a string that outgrows it moves to memory of
/// its own.
CF_EXPORT CFMutableStringRef CFStringCreateMutableWithExternalCharactersNoCopy(
    CFAllocatorRef unused, UniChar *buffer, CFIndex length, CFIndex capacity,
    CFAllocatorRef allocator);
/// For such a string. The earlier buffer is the caller's again.
CF_EXPORT void CFStringSetExternalCharactersNoCopy(CFMutableStringRef string,
                                                   UniChar *buffer,
                                                   CFIndex length,
                                                   CFIndex capacity);
CF_EXPORT void CFStringAppend(CFMutableStringRef string, CFStringRef appended);
CF_EXPORT void CFStringAppendCharacters(CFMutableStringRef string,
                                        const UniChar *characters,
                                        CFIndex length);
CF_EXPORT void CFStringAppendFormat(CFMutableStringRef string,
                                    CFDictionaryRef options, CFStringRef format,
                                    ...) CF_FORMAT_FUNCTION(3, 4);
CF_EXPORT void CFStringAppendFormatAndArguments(CFMutableStringRef string,
                                                CFDictionaryRef options,
                                                CFStringRef format,
                                                va_list arguments)
    CF_FORMAT_FUNCTION(3, 0);
CF_EXPORT void CFStringInsert(CFMutableStringRef string, CFIndex index,
                              CFStringRef inserted);
CF_EXPORT void CFStringDelete(CFMutableStringRef string, CFRange range);
CF_EXPORT void CFStringReplace(CFMutableStringRef string, CFRange range,
                               CFStringRef replacement);
CF_EXPORT void CFStringReplaceAll(CFMutableStringRef string,
                                  CFStringRef replacement);
CF_EXPORT CFIndex CFStringFindAndReplace(CFMutableStringRef string,
                                         CFStringRef sought,
                                         CFStringRef replacement, CFRange range,
                                         CFStringCompareFlags flags);
/// Shortens the string if it is longer; the padding may then be NULL.
CF_EXPORT void CFStringPad(CFMutableStringRef string, CFStringRef padding,
                           CFIndex length, CFIndex indexInPadding);
CF_EXPORT void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed);
CF_EXPORT void CFStringTrimWhitespace(CFMutableStringRef string);
CF_EXPORT void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringCapitalize(CFMutableStringRef string,
                                  CFLocaleRef locale);
CF_EXPORT void CFStringFold(CFMutableStringRef string,
                            CFStringCompareFlags flags, CFLocaleRef locale);
CF_EXPORT void CFStringNormalize(CFMutableStringRef string,
                                 CFStringNormalizationForm form);

CF_EXPORT unsigned long
CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding
CFStringConvertNSStringEncodingToEncoding(unsigned long encoding);
CF_EXPORT CFStringEncoding
CFStringConvertIANACharSetNameToEncoding(CFStringRef name);
CF_EXPORT CFStringRef
CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding);
CF_EXPORT Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding CFStringGetSystemEncoding(void);
CF_EXPORT CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding);
/// Ends with kCFStringEncodingInvalidId.
CF_EXPORT const CFStringEncoding *CFStringGetListOfAvailableEncodings(void);
CF_EXPORT CFStringEncoding CFStringGetFastestEncoding(CFStringRef string);
CF_EXPORT CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string);
CF_EXPORT CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length,
                                                    CFStringEncoding encoding);
CF_EXPORT CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator,
                                              const UInt8 *bytes,
                                              CFIndex length,
                                              CFStringEncoding encoding,
                                              Boolean isExternal);
CF_EXPORT CFStringRef CFStringCreateWithBytesNoCopy(
    CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
    CFStringEncoding encoding, Boolean isExternal, CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator,
                                                const char *text,
                                                CFStringEncoding encoding);
CF_EXPORT CFStringRef CFStringCreateWithCStringNoCopy(
    CFAllocatorRef allocator, const char *text, CFStringEncoding encoding,
    CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateFromExternalRepresentation(
    CFAllocatorRef allocator, CFDataRef data, CFStringEncoding encoding);
/// Gives how many units were converted. With no `lossByte` it stops at one that
/// the encoding lacks, and with no `buffer` it only measures.
CF_EXPORT CFIndex CFStringGetBytes(CFStringRef string, CFRange range,
                                   CFStringEncoding encoding, UInt8 lossByte,
                                   Boolean isExternal, UInt8 *buffer,
                                   CFIndex capacity, CFIndex *usedLength);
CF_EXPORT CFDataRef CFStringCreateExternalRepresentation(
    CFAllocatorRef allocator, CFStringRef string, CFStringEncoding encoding,
    UInt8 lossByte);
CF_EXPORT Boolean CFStringGetCString(CFStringRef string, char *buffer,
                                     CFIndex capacity,
                                     CFStringEncoding encoding);
/// NULL unless the string is immutable and ASCII.
CF_EXPORT const char *CFStringGetCStringPtr(CFStringRef string,
                                            CFStringEncoding encoding);
CF_EXPORT void CFStringAppendCString(CFMutableStringRef string,
                                     const char *text,
                                     CFStringEncoding encoding);
CF_EXPORT CFStringRef CFStringCreateWithFileSystemRepresentation(
    CFAllocatorRef allocator, const char *path);
CF_EXPORT Boolean CFStringGetFileSystemRepresentation(CFStringRef string,
                                                      char *buffer,
                                                      CFIndex capacity);
CF_EXPORT CFIndex
CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string);

CF_EXPORT const CFStringRef kCFStringTransformLatinKatakana;
CF_EXPORT const CFStringRef kCFStringTransformLatinHiragana;
CF_EXPORT const CFStringRef kCFStringTransformLatinHangul;
CF_EXPORT const CFStringRef kCFStringTransformLatinArabic;
CF_EXPORT const CFStringRef kCFStringTransformLatinHebrew;
CF_EXPORT const CFStringRef kCFStringTransformLatinThai;
CF_EXPORT const CFStringRef kCFStringTransformLatinCyrillic;
CF_EXPORT const CFStringRef kCFStringTransformLatinGreek;
CF_EXPORT const CFStringRef kCFStringTransformToLatin;
CF_EXPORT const CFStringRef kCFStringTransformMandarinLatin;
CF_EXPORT const CFStringRef kCFStringTransformHiraganaKatakana;
CF_EXPORT const CFStringRef kCFStringTransformFullwidthHalfwidth;
CF_EXPORT const CFStringRef kCFStringTransformToXMLHex;
CF_EXPORT const CFStringRef kCFStringTransformToUnicodeName;
CF_EXPORT const CFStringRef kCFStringTransformStripCombiningMarks;
CF_EXPORT const CFStringRef kCFStringTransformStripDiacritics;

/// With no range, the whole string is transformed.
CF_EXPORT Boolean CFStringTransform(CFMutableStringRef string, CFRange *range,
                                    CFStringRef transform, Boolean reverse);

#define __kCFStringInlineBufferLength 64

/// Reads a range of a string, one unit at a time, with few calls.
typedef struct {
  UniChar buffer[__kCFStringInlineBufferLength];
  CFStringRef theString;
  CFRange rangeToBuffer;
  CFIndex bufferedRangeStart, bufferedRangeEnd;
} CFStringInlineBuffer;

CF_INLINE void CFStringInitInlineBuffer(CFStringRef string,
                                        CFStringInlineBuffer *buffer,
                                        CFRange range) {
  buffer->theString = string;
  buffer->rangeToBuffer = range;
  buffer->bufferedRangeStart = buffer->bufferedRangeEnd = 0;
}

/// The index counts from the start of the range. Outside it, the result is 0.
CF_INLINE UniChar CFStringGetCharacterFromInlineBuffer(
    CFStringInlineBuffer *buffer, CFIndex index) {
  CFRange range = buffer->rangeToBuffer;
  if (index < 0 || index >= range.length)
    return 0;
  if (index < buffer->bufferedRangeStart || index >= buffer->bufferedRangeEnd) {
    CFIndex start = index - index % __kCFStringInlineBufferLength;
    CFIndex end = start + __kCFStringInlineBufferLength;
    if (end > range.length)
      end = range.length;
    CFStringGetCharacters(buffer->theString,
                          CFRangeMake(range.location + start, end - start),
                          buffer->buffer);
    buffer->bufferedRangeStart = start;
    buffer->bufferedRangeEnd = end;
  }
  return buffer->buffer[index - buffer->bufferedRangeStart];
}

CF_INLINE Boolean CFStringIsSurrogateHighCharacter(UniChar unit) {
  return unit >= 0xD800 && unit <= 0xDBFF;
}

CF_INLINE Boolean CFStringIsSurrogateLowCharacter(UniChar unit) {
  return unit >= 0xDC00 && unit <= 0xDFFF;
}

CF_INLINE UTF32Char CFStringGetLongCharacterForSurrogatePair(UniChar high,
                                                             UniChar low) {
  return 0x10000U + ((high - 0xD800U) << 10) + (low - 0xDC00U);
}

/// Tells whether the character takes two units.
CF_INLINE Boolean CFStringGetSurrogatePairForLongCharacter(UTF32Char character,
                                                           UniChar *units) {
  Boolean isPair = character > 0xFFFF && character < 0x110000;
  if (units)
    units[0] = (UniChar)(isPair ? 0xD7C0 + (character >> 10) : character);
  if (units && isPair)
    units[1] = (UniChar)(0xDC00 + (character & 0x3FF));
  return isPair;
}

CF_IMPLICIT_BRIDGING_DISABLED
