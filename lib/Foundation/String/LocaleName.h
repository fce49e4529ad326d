// What a `locale:` argument means. It is nil, an NSLocale, or in old code a
// dictionary that gives the decimal separator.
#pragma once

#import <Foundation/NSLocale.h>
#include <string>

namespace foundation {

/// ICU's name for an NSLocale. Anything else gives "", the root locale.
std::string localeName(id locale);

NSString *decimalSeparator(id locale);

/// Whether the language pairs "I" with "ı", and "İ" with "i".
bool hasDotlessI(id locale);

/// Lowers both capitals as such a language does. The length stays the same.
NSString *lowerDottedAndDotlessI(NSString *string);

} // namespace foundation
