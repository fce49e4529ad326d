#pragma once

#include "Unicode/Transform.h"
#import <Foundation/NSString.h>

namespace foundation {

inline Folding foldingFor(NSStringCompareOptions options) {
  return {.composition = !(options & NSLiteralSearch),
          .letterCase = bool(options & NSCaseInsensitiveSearch),
          .diacritics = bool(options & NSDiacriticInsensitiveSearch),
          .width = bool(options & NSWidthInsensitiveSearch)};
}

} // namespace foundation
