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
  return [self compare:other options:options range:range];
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other {
  return [self compare:other options:NSCaseInsensitiveSearch];
}

- (NSComparisonResult)localizedCompare:(NSString *)other {
  return NSComparisonResult(
      collate(StringView(self), StringView(other), Collation::Exact));
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other {
  return NSComparisonResult(
      collate(StringView(self), StringView(other), Collation::IgnoringCase));
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
  return NSComparisonResult(
      collate(StringView(self), StringView(other), Collation::Numeric));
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
