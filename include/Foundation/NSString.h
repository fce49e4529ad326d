#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSCharacterSet, NSData,
    NSDictionary<KeyType, ObjectType>, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef unsigned short unichar;

#define NSMaximumStringLength (INT_MAX - 1)

FOUNDATION_EXPORT NSExceptionName const NSCharacterConversionException;

typedef NS_OPTIONS(NSUInteger, NSStringCompareOptions) {
  NSCaseInsensitiveSearch = 1,
  NSLiteralSearch = 2,
  NSBackwardsSearch = 4,
  NSAnchoredSearch = 8,
  NSNumericSearch = 64,
  NSDiacriticInsensitiveSearch = 128,
  NSWidthInsensitiveSearch = 256,
  NSForcedOrderingSearch = 512,
  NSRegularExpressionSearch = 1024,
};

/// Neither NeXTSTEP nor Symbol is among +availableStringEncodings.
typedef NSUInteger NSStringEncoding;
NS_ENUM(NSStringEncoding){
    NSASCIIStringEncoding = 1,
    NSNEXTSTEPStringEncoding = 2,
    NSJapaneseEUCStringEncoding = 3,
    NSUTF8StringEncoding = 4,
    NSISOLatin1StringEncoding = 5,
    NSSymbolStringEncoding = 6,
    NSNonLossyASCIIStringEncoding = 7,
    NSShiftJISStringEncoding = 8,
    NSISOLatin2StringEncoding = 9,
    NSUnicodeStringEncoding = 10,
    NSWindowsCP1251StringEncoding = 11,
    NSWindowsCP1252StringEncoding = 12,
    NSWindowsCP1253StringEncoding = 13,
    NSWindowsCP1254StringEncoding = 14,
    NSWindowsCP1250StringEncoding = 15,
    NSISO2022JPStringEncoding = 21,
    NSMacOSRomanStringEncoding = 30,
    NSUTF16StringEncoding = NSUnicodeStringEncoding,
    NSUTF16BigEndianStringEncoding = 0x90000100,
    NSUTF16LittleEndianStringEncoding = 0x94000100,
    NSUTF32StringEncoding = 0x8c000100,
    NSUTF32BigEndianStringEncoding = 0x98000100,
    NSUTF32LittleEndianStringEncoding = 0x9c000100,
};

typedef NS_OPTIONS(NSUInteger, NSStringEncodingConversionOptions) {
  NSStringEncodingConversionAllowLossy = 1,
  NSStringEncodingConversionExternalRepresentation = 2,
};

typedef NS_OPTIONS(NSUInteger, NSStringEnumerationOptions) {
  NSStringEnumerationByLines = 0,
  NSStringEnumerationByParagraphs = 1,
  NSStringEnumerationByComposedCharacterSequences = 2,
  NSStringEnumerationByWords = 3,
  NSStringEnumerationBySentences = 4,
  NSStringEnumerationReverse = 1 << 8,
  NSStringEnumerationSubstringNotRequired = 1 << 9,
  NSStringEnumerationLocalized = 1 << 10,
};

/// A sequence of UTF-16 units. Primitives: -length and -characterAtIndex:.
@interface NSString : NSObject <NSCopying, NSMutableCopying>
@property(readonly) NSUInteger length;
- (unichar)characterAtIndex:(NSUInteger)index;

+ (instancetype)string;
+ (instancetype)stringWithString:(NSString *)string;
+ (instancetype)stringWithCharacters:(const unichar *)characters
                              length:(NSUInteger)length;
+ (instancetype)stringWithFormat:(NSString *)format,
                                 ... NS_FORMAT_FUNCTION(1, 2);
+ (instancetype)localizedStringWithFormat:(NSString *)format,
                                          ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithString:(NSString *)string;
- (instancetype)initWithCharacters:(const unichar *)characters
                            length:(NSUInteger)length;
- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)freeWhenDone;
- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                             deallocator:(nullable void (^)(unichar *characters,
                                                            NSUInteger length))
                                             deallocator;
- (instancetype)initWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format
                     arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);
- (instancetype)initWithFormat:(NSString *)format
                        locale:(nullable id)locale,
                               ... NS_FORMAT_FUNCTION(1, 3);
- (instancetype)initWithFormat:(NSString *)format
                        locale:(nullable id)locale
                     arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);

- (void)getCharacters:(unichar *)buffer range:(NSRange)range;
- (void)getCharacters:(unichar *)buffer;
- (BOOL)isEqualToString:(NSString *)other;
- (BOOL)hasPrefix:(NSString *)prefix;
- (BOOL)hasSuffix:(NSString *)suffix;

- (NSString *)substringFromIndex:(NSUInteger)index;
- (NSString *)substringToIndex:(NSUInteger)index;
- (NSString *)substringWithRange:(NSRange)range;
- (NSString *)stringByAppendingString:(NSString *)string;
- (NSString *)stringByAppendingFormat:(NSString *)format,
                                      ... NS_FORMAT_FUNCTION(1, 2);
- (NSString *)stringByReplacingCharactersInRange:(NSRange)range
                                      withString:(NSString *)replacement;
- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index;
@end

@interface NSString (NSCoding) <NSSecureCoding>
@end

@interface NSString (NSStringComparing)
- (NSComparisonResult)compare:(NSString *)other;
- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options;
- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range;
- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(nullable id)locale;
- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other;
- (NSComparisonResult)localizedCompare:(NSString *)other;
- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other;
- (NSComparisonResult)localizedStandardCompare:(NSString *)other;
- (NSString *)commonPrefixWithString:(NSString *)other
                             options:(NSStringCompareOptions)options;
@end

@interface NSString (NSStringSearching)
- (BOOL)containsString:(NSString *)string;
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string;
- (BOOL)localizedStandardContainsString:(NSString *)string;
- (NSRange)localizedStandardRangeOfString:(NSString *)string;
- (NSRange)rangeOfString:(NSString *)string;
- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options;
- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range;
- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(nullable id)locale;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range;

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator;
- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:
    (NSCharacterSet *)separators;
- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set;
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement;
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:
                                               (NSStringCompareOptions)options
                                             range:(NSRange)range;
@end

@interface NSString (NSStringUnicode)
@property(readonly, copy) NSString *uppercaseString;
@property(readonly, copy) NSString *lowercaseString;
@property(readonly, copy) NSString *capitalizedString;
@property(readonly, copy) NSString *localizedUppercaseString;
@property(readonly, copy) NSString *localizedLowercaseString;
@property(readonly, copy) NSString *localizedCapitalizedString;
@property(readonly, copy) NSString *decomposedStringWithCanonicalMapping;
@property(readonly, copy) NSString *precomposedStringWithCanonicalMapping;
@property(readonly, copy) NSString *decomposedStringWithCompatibilityMapping;
@property(readonly, copy) NSString *precomposedStringWithCompatibilityMapping;
- (NSString *)uppercaseStringWithLocale:(nullable id)locale;
- (NSString *)lowercaseStringWithLocale:(nullable id)locale;
- (NSString *)capitalizedStringWithLocale:(nullable id)locale;
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options
                                  locale:(nullable id)locale;
@end

@interface NSString (NSStringSegments)
- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index;
- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range;
- (void)getLineStart:(nullable NSUInteger *)start
                 end:(nullable NSUInteger *)end
         contentsEnd:(nullable NSUInteger *)contentsEnd
            forRange:(NSRange)range;
- (NSRange)lineRangeForRange:(NSRange)range;
- (void)getParagraphStart:(nullable NSUInteger *)start
                      end:(nullable NSUInteger *)end
              contentsEnd:(nullable NSUInteger *)contentsEnd
                 forRange:(NSRange)range;
- (NSRange)paragraphRangeForRange:(NSRange)range;
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *_Nullable substring,
                                             NSRange substringRange,
                                             NSRange enclosingRange,
                                             BOOL *stop))block;
- (void)enumerateLinesUsingBlock:(void (^)(NSString *line, BOOL *stop))block;
@end

@interface NSString (NSStringNumbers)
@property(readonly) double doubleValue;
@property(readonly) float floatValue;
@property(readonly) int intValue;
@property(readonly) NSInteger integerValue;
@property(readonly) long long longLongValue;
@property(readonly) BOOL boolValue;
@end

@interface NSString (NSStringEncodings)
+ (nullable instancetype)stringWithUTF8String:(const char *)bytes;
+ (nullable instancetype)stringWithCString:(const char *)bytes
                                  encoding:(NSStringEncoding)encoding;
+ (nullable instancetype)stringWithContentsOfFile:(NSString *)path
                                         encoding:(NSStringEncoding)encoding
                                            error:(NSError **)error;
+ (nullable instancetype)stringWithContentsOfFile:(NSString *)path
                                     usedEncoding:
                                         (nullable NSStringEncoding *)encoding
                                            error:(NSError **)error;
- (nullable instancetype)initWithUTF8String:(const char *)bytes;
- (nullable instancetype)initWithCString:(const char *)bytes
                                encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithBytes:(const void *)bytes
                                length:(NSUInteger)length
                              encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithBytesNoCopy:(void *)bytes
                                      length:(NSUInteger)length
                                    encoding:(NSStringEncoding)encoding
                                freeWhenDone:(BOOL)freeWhenDone;
- (nullable instancetype)
    initWithBytesNoCopy:(void *)bytes
                 length:(NSUInteger)length
               encoding:(NSStringEncoding)encoding
            deallocator:
                (nullable void (^)(void *bytes, NSUInteger length))deallocator;
- (nullable instancetype)initWithData:(NSData *)data
                             encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path
                                       encoding:(NSStringEncoding)encoding
                                          error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path
                                   usedEncoding:
                                       (nullable NSStringEncoding *)encoding
                                          error:(NSError **)error;

@property(class, readonly) NSStringEncoding defaultCStringEncoding;
/// The list ends with a zero.
@property(class, readonly) const NSStringEncoding *availableStringEncodings;
+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding;
@property(readonly) NSStringEncoding fastestEncoding;
@property(readonly) NSStringEncoding smallestEncoding;
@property(nullable, readonly) const char *UTF8String NS_RETURNS_INNER_POINTER;
- (nullable const char *)cStringUsingEncoding:(NSStringEncoding)encoding
    NS_RETURNS_INNER_POINTER;
- (BOOL)getCString:(char *)buffer
         maxLength:(NSUInteger)capacity
          encoding:(NSStringEncoding)encoding;
- (BOOL)getBytes:(nullable void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(nullable NSUInteger *)usedLength
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(nullable NSRangePointer)remainingRange;
- (nullable NSData *)dataUsingEncoding:(NSStringEncoding)encoding;
- (nullable NSData *)dataUsingEncoding:(NSStringEncoding)encoding
                  allowLossyConversion:(BOOL)lossy;
- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding;
- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding;
- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding;
- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error;
@end

typedef NSString *NSStringEncodingDetectionOptionsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const
    NSStringEncodingDetectionSuggestedEncodingsKey,
    NSStringEncodingDetectionDisallowedEncodingsKey,
    NSStringEncodingDetectionUseOnlySuggestedEncodingsKey,
    NSStringEncodingDetectionAllowLossyKey,
    NSStringEncodingDetectionFromWindowsKey,
    NSStringEncodingDetectionLossySubstitutionKey,
    NSStringEncodingDetectionLikelyLanguageKey;

@interface NSString (NSStringEncodingDetection)
/// Tries a byte-order mark, the suggested encodings, UTF-8, and then ICU's
/// guesses. Gives 0 if none fits. The hints of a language and of Windows are
/// not needed, and only UTF-8 is read with losses.
+ (NSStringEncoding)
    stringEncodingForData:(NSData *)data
          encodingOptions:
              (nullable NSDictionary<NSStringEncodingDetectionOptionsKey, id> *)
                  options
          convertedString:(NSString *_Nullable *_Nullable)string
      usedLossyConversion:(nullable BOOL *)wasLossy;
@end

@interface NSString (NSStringURLs)
+ (nullable instancetype)stringWithContentsOfURL:(NSURL *)url
                                        encoding:(NSStringEncoding)encoding
                                           error:(NSError **)error;
+ (nullable instancetype)stringWithContentsOfURL:(NSURL *)url
                                    usedEncoding:
                                        (nullable NSStringEncoding *)encoding
                                           error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                      encoding:(NSStringEncoding)encoding
                                         error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                  usedEncoding:
                                      (nullable NSStringEncoding *)encoding
                                         error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error;
@end

/// These write UTF-8, and read that or what a byte-order mark announces.
@interface NSString (NSStringDeprecatedFiles)
+ (nullable id)stringWithContentsOfFile:(NSString *)path;
+ (nullable id)stringWithContentsOfURL:(NSURL *)url;
- (nullable id)initWithContentsOfFile:(NSString *)path;
- (nullable id)initWithContentsOfURL:(NSURL *)url;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
@end

@interface NSString (NSPercentEncoding)
- (nullable NSString *)stringByAddingPercentEncodingWithAllowedCharacters:
    (NSCharacterSet *)allowed;
@property(nullable, readonly, copy) NSString *stringByRemovingPercentEncoding;
- (nullable NSString *)stringByAddingPercentEscapesUsingEncoding:
    (NSStringEncoding)encoding;
- (nullable NSString *)stringByReplacingPercentEscapesUsingEncoding:
    (NSStringEncoding)encoding;
@end

/// From before encodings were named. These use +defaultCStringEncoding.
@interface NSString (NSStringCStrings)
+ (nullable id)stringWithCString:(const char *)bytes;
+ (nullable id)stringWithCString:(const char *)bytes length:(NSUInteger)length;
- (nullable id)initWithCString:(const char *)bytes;
- (nullable id)initWithCString:(const char *)bytes length:(NSUInteger)length;
- (nullable id)initWithCStringNoCopy:(char *)bytes
                              length:(NSUInteger)length
                        freeWhenDone:(BOOL)freeWhenDone;
- (nullable const char *)cString NS_RETURNS_INNER_POINTER;
- (nullable const char *)lossyCString NS_RETURNS_INNER_POINTER;
- (NSUInteger)cStringLength;
- (void)getCString:(char *)buffer;
/// The buffer needs one byte more than `maxLength`, for the terminator.
- (void)getCString:(char *)buffer maxLength:(NSUInteger)maxLength;
- (void)getCString:(char *)buffer
         maxLength:(NSUInteger)maxLength
             range:(NSRange)range
    remainingRange:(nullable NSRangePointer)remainingRange;
@end

/// One more primitive: -replaceCharactersInRange:withString:.
@interface NSMutableString : NSString
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string;

+ (instancetype)stringWithCapacity:(NSUInteger)capacity;
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)insertString:(NSString *)string atIndex:(NSUInteger)index;
- (void)deleteCharactersInRange:(NSRange)range;
- (void)appendString:(NSString *)string;
- (void)appendFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (void)setString:(NSString *)string;
@end

@interface NSMutableString (NSStringSearching)
- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range;
@end

/// The class of @"literals", whose layout the compiler fixes.
@interface NSConstantString : NSString {
  const char *_bytes;
  unsigned _byteLength;
}
@end

/// One of these, or any of ICU's transforms, such as "Any-Latin; Latin-ASCII".
typedef NSString *NSStringTransform;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToKatakana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHiragana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHangul;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToArabic;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHebrew;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToThai;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToCyrillic;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToGreek;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToLatin;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformMandarinToLatin;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformHiraganaToKatakana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformFullwidthToHalfwidth;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToXMLHex;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToUnicodeName;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformStripCombiningMarks;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformStripDiacritics;

@interface NSString (NSStringTransforms)
- (nullable NSString *)stringByApplyingTransform:(NSStringTransform)transform
                                         reverse:(BOOL)reverse;
@end

@interface NSMutableString (NSMutableStringTransforms)
- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(nullable NSRangePointer)updatedRange;
@end

NS_ASSUME_NONNULL_END
