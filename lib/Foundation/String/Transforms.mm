#import "String/LocaleName.h"
#import "String/Options.h"
#import "String/StringView.h"

using namespace foundation;

@implementation NSString (NSStringUnicode)

- (NSString *)uppercaseString {
  return newString(toUppercase(StringView(self)));
}

- (NSString *)lowercaseString {
  return newString(toLowercase(StringView(self)));
}

- (NSString *)capitalizedString {
  return newString(toCapitalized(StringView(self)));
}

- (NSString *)localizedUppercaseString {
  return [self uppercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedLowercaseString {
  return [self lowercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedCapitalizedString {
  return [self capitalizedStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)decomposedStringWithCanonicalMapping {
  return newString(normalize(StringView(self), NormalForm::D));
}

- (NSString *)precomposedStringWithCanonicalMapping {
  return newString(normalize(StringView(self), NormalForm::C));
}

- (NSString *)decomposedStringWithCompatibilityMapping {
  return newString(normalize(StringView(self), NormalForm::KD));
}

- (NSString *)precomposedStringWithCompatibilityMapping {
  return newString(normalize(StringView(self), NormalForm::KC));
}

- (NSString *)uppercaseStringWithLocale:(id)locale {
  return newString(toUppercase(StringView(self), localeName(locale).c_str()));
}

- (NSString *)lowercaseStringWithLocale:(id)locale {
  return newString(toLowercase(StringView(self), localeName(locale).c_str()));
}

- (NSString *)capitalizedStringWithLocale:(id)locale {
  return newString(toCapitalized(StringView(self), localeName(locale).c_str()));
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options
                                  locale:(id)locale {
  Folding folding = foldingFor(options | NSLiteralSearch);
  bool turkic = folding.letterCase && hasDotlessI(locale);
  std::u16string folded =
      fold(StringView(turkic ? lowerDottedAndDotlessI(self) : self), folding);
  // Removing diacritics decomposes the letters that keep theirs, too.
  return newString(folding.diacritics ? normalize(folded, NormalForm::C)
                                      : folded);
}

@end
