// Transliteration. The name of a transform is ICU's.

#import "Locale/ICUObjects.h"
#import "Support/Raise.h"
#include <unicode/utrans.h>

using namespace foundation;

NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek/UNGEGN";
NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformHiraganaToKatakana =
    @"Hiragana-Katakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth =
    @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex =
    @"[^\\u0000-\\u007F] Any-Hex/XML (Hex-Any/XML)";
NSStringTransform const NSStringTransformToUnicodeName =
    @"[^\\u0000-\\u007F] Any-Name (Name-Any)";
NSStringTransform const NSStringTransformStripCombiningMarks =
    @"NFD; [:M:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics =
    @"NFD; [[:Mn:][:Me:]] Remove; NFC";

@implementation NSString (NSStringTransforms)

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform
                                reverse:(BOOL)reverse {
  requireArgument(self, _cmd, transform, "transform");
  StringView name(transform), text(self);
  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<UTransliterator> transliterator(
      ICU(utrans_openU)(name.data(), icuLength(name.size()),
                        reverse ? UTRANS_REVERSE : UTRANS_FORWARD, nullptr, 0,
                        nullptr, &status),
      {ICU(utrans_close)});
  if (U_FAILURE(status))
    return nil;
  auto result = fillBuffer<std::u16string>(
      2 * text.size() + 1, status,
      [&](UChar *out, int32_t room, UErrorCode *error) {
        int32_t length = icuLength(text.copy(out, room)), limit = length;
        ICU(utrans_transUChars)(transliterator.get(), out, &length, room, 0,
                                &limit, error);
        return length;
      });
  return U_SUCCESS(status) ? newString(result) : nil;
}

@end

@implementation NSMutableString (NSMutableStringTransforms)

- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updatedRange {
  NSString *result =
      [[self substringWithRange:range] stringByApplyingTransform:transform
                                                         reverse:reverse];
  if (!result)
    return NO;
  [self replaceCharactersInRange:range withString:result];
  if (updatedRange)
    *updatedRange = NSMakeRange(range.location, result.length);
  return YES;
}

@end
