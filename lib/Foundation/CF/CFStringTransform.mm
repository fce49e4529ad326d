#import "CF/Bridge.h"

using namespace foundation;

// ICU's identifiers, as are the values of NSStringTransform.
const CFStringRef kCFStringTransformLatinKatakana = CFSTR("Latin-Katakana");
const CFStringRef kCFStringTransformLatinHiragana = CFSTR("Latin-Hiragana");
const CFStringRef kCFStringTransformLatinHangul = CFSTR("Latin-Hangul");
const CFStringRef kCFStringTransformLatinArabic = CFSTR("Latin-Arabic");
const CFStringRef kCFStringTransformLatinHebrew = CFSTR("Latin-Hebrew");
const CFStringRef kCFStringTransformLatinThai = CFSTR("Latin-Thai");
const CFStringRef kCFStringTransformLatinCyrillic = CFSTR("Latin-Cyrillic");
const CFStringRef kCFStringTransformLatinGreek = CFSTR("Latin-Greek/UNGEGN");
const CFStringRef kCFStringTransformToLatin = CFSTR("Any-Latin");
const CFStringRef kCFStringTransformMandarinLatin = CFSTR("Han-Latin");
const CFStringRef kCFStringTransformHiraganaKatakana =
    CFSTR("Hiragana-Katakana");
const CFStringRef kCFStringTransformFullwidthHalfwidth =
    CFSTR("Fullwidth-Halfwidth");
const CFStringRef kCFStringTransformToXMLHex =
    CFSTR("[^\\u0000-\\u007F] Any-Hex/XML (Hex-Any/XML)");
const CFStringRef kCFStringTransformToUnicodeName =
    CFSTR("[^\\u0000-\\u007F] Any-Name (Name-Any)");
const CFStringRef kCFStringTransformStripCombiningMarks =
    CFSTR("NFD; [:M:] Remove; NFC");
const CFStringRef kCFStringTransformStripDiacritics =
    CFSTR("NFD; [[:Mn:][:Me:]] Remove; NFC");

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range,
                          CFStringRef transform, Boolean reverse) {
  NSRange updated = range ? ns(*range) : NSMakeRange(0, ns(string).length);
  bool succeeded = pooled([&] {
    return [ns(string) applyTransform:ns(transform)
                              reverse:reverse
                                range:updated
                         updatedRange:&updated];
  });
  if (range)
    *range = cf(updated);
  return succeeded;
}
