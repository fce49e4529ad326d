#import "String/LocaleName.h"
#import "String/Options.h"
#import "String/StringView.h"
#include "Unicode/Compare.h"

using namespace foundation;

static NSComparisonResult compareStrings(std::u16string_view a,
                                         std::u16string_view b,
                                         NSStringCompareOptions options) {
  int order = compareText(a, b, foldingFor(options), options & NSNumericSearch);
  if (order == 0 && (options & NSForcedOrderingSearch))
    order = compareText(a, b, Folding(), false);
  return NSComparisonResult(order);
}

/// As on Apple's systems, a dictionary stands for the current locale.
static NSComparisonResult collateStrings(std::u16string_view a,
                                         std::u16string_view b,
                                         NSStringCompareOptions options,
                                         id locale) {
  NSLocale *chosen =
      [locale isKindOfClass:[NSLocale class]] ? locale : NSLocale.currentLocale;
  int order = collate(a, b, chosen.localeIdentifier.UTF8String ?: "",
                      foldingFor(options), options & NSNumericSearch);
  if (order == 0 && (options & NSForcedOrderingSearch))
    order =
        collateStrings(a, b, 0, locale) ?: compareText(a, b, Folding(), false);
  return NSComparisonResult(order);
}

@implementation NSString (NSStringComparing)

- (NSComparisonResult)compare:(NSString *)other {
  return compareStrings(StringView(self), StringView(other), 0);
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options {
  return compareStrings(StringView(self), StringView(other), options);
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range {
  return compareStrings(StringView(self, range, _cmd), StringView(other),
                        options);
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(id)locale {
  StringView a(self, range, _cmd), b(other);
  return locale ? collateStrings(a, b, options, locale)
                : compareStrings(a, b, options);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other {
  return [self compare:other options:NSCaseInsensitiveSearch];
}

- (NSComparisonResult)localizedCompare:(NSString *)other {
  return collateStrings(StringView(self), StringView(other), 0, nil);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other {
  return collateStrings(StringView(self), StringView(other),
                        NSCaseInsensitiveSearch, nil);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
  return collateStrings(StringView(self), StringView(other),
                        NSCaseInsensitiveSearch | NSNumericSearch |
                            NSWidthInsensitiveSearch | NSForcedOrderingSearch,
                        nil);
}

- (NSString *)commonPrefixWithString:(NSString *)other
                             options:(NSStringCompareOptions)options {
  Folding folding = foldingFor(options);
  StringView a(self), b(other);
  auto characterAt = [&](std::u16string_view text, size_t begin) {
    size_t end = begin;
    nextCodePoint(text, end);
    for (size_t next = end; folding.composition && next < text.size() &&
                            extendsCharacter(nextCodePoint(text, next));)
      end = next;
    return slice(text, {begin, end});
  };
  size_t i = 0, j = 0;
  while (i < a.size() && j < b.size()) {
    std::u16string_view x = characterAt(a, i), y = characterAt(b, j);
    if (compareText(x, y, folding, false) != 0)
      break;
    i += x.size();
    j += y.size();
  }
  return newString(a.substr(0, i));
}

@end
