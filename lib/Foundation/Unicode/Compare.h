// Orderings of text. Each function returns -1, 0 or 1.
#pragma once

#include "Unicode/Transform.h"

namespace foundation {

/// By the UTF-16 units of the folded texts. With `numeric`, runs of digits
/// compare by value, so that "9" comes before "10".
int compareText(std::u16string_view a, std::u16string_view b, Folding folding,
                bool numeric);

/// As a dictionary in the locale would, by Unicode's collation algorithm.
int collate(std::u16string_view a, std::u16string_view b, const char *locale,
            Folding folding, bool numeric);

} // namespace foundation
