// The way between NSString and the C++ text algorithms.
#pragma once

#include "Unicode/UTF16.h"
#import <Foundation/NSString.h>

namespace foundation {

/// Room for the longest string that a tagged pointer holds.
using TaggedUnits = char16_t[11];

/// The units of a string, which it keeps alive; nil has none. Nothing is copied
/// unless the string is tagged or its class is the user's, so a plain view of
/// it must not outlive this one. Changing the string ends the view.
class StringView : public std::u16string_view {
public:
  explicit StringView(NSString *string);
  /// Raises a range exception in the name of `selector`.
  StringView(NSString *string, NSRange range, SEL selector);
  StringView(const StringView &) = delete;
  ~StringView();

private:
  void view(std::u16string_view units) {
    std::u16string_view::operator=(units);
  }
  bool viewStorage(NSString *string);
  void viewCopy(NSString *string, NSRange range);

  CFTypeRef owner = nullptr;
  TaggedUnits unpacked;
};

NSString *newString(std::u16string_view text) NS_RETURNS_RETAINED;

inline const unichar *unichars(std::u16string_view text) {
  return reinterpret_cast<const unichar *>(text.data());
}

inline std::u16string_view viewOfUnichars(const unichar *units, size_t length) {
  return {reinterpret_cast<const char16_t *>(units), length};
}

inline std::u16string_view slice(std::u16string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

inline NSRange rangeOf(Span span, NSUInteger offset = 0) {
  return NSMakeRange(offset + span.begin, span.end - span.begin);
}

inline Span spanOf(NSRange range) {
  return {range.location, NSMaxRange(range)};
}

} // namespace foundation
