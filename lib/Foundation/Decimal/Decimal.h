// Between NSDecimal and exact digits.
#pragma once

#include "Decimal/Digits.h"
#import <Foundation/NSDecimal.h>

namespace foundation {

NSDecimal decimalNaN();

/// NaN gives zero.
Digits digitsOf(const NSDecimal &number);

/// Rounds `value` to fit, or stores NaN if it is out of range.
NSCalculationError storeDigits(NSDecimal &result, const Digits &value,
                               NSRoundingMode mode = NSRoundPlain);

/// Reads the start of `text`, and gives the length read. With 0, it stores NaN.
size_t parseDecimalNumber(NSDecimal &result, std::u16string_view text,
                          id locale);

} // namespace foundation
