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
  return self.uppercaseString;
}

- (NSString *)localizedLowercaseString {
  return self.lowercaseString;
}

- (NSString *)localizedCapitalizedString {
  return self.capitalizedString;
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
  return self.uppercaseString;
}

- (NSString *)lowercaseStringWithLocale:(id)locale {
  return self.lowercaseString;
}

- (NSString *)capitalizedStringWithLocale:(id)locale {
  return self.capitalizedString;
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options
                                  locale:(id)locale {
  Folding folding = foldingFor(options | NSLiteralSearch);
  std::u16string folded = fold(StringView(self), folding);
  // Removing diacritics decomposes the letters that keep theirs, too.
  return newString(folding.diacritics ? normalize(folded, NormalForm::C)
                                      : folded);
}

@end
