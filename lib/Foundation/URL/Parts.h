// The way between NSURL, NSString and the parts of a URL.
#pragma once

#include "URL/Reference.h"
#import <Foundation/NSURL.h>

namespace foundation::url {

/// As written, without the base.
Reference partsOf(NSURL *url);
Reference absolutePartsOf(NSURL *url);
NSURL *urlWithParts(const Reference &parts, NSURL *base);

/// Nothing for nil, and for half of a surrogate pair.
Reference::Part utf8Of(NSString *string);
/// Nil for nothing, and for what is not UTF-8.
NSString *stringOf(const Reference::Part &bytes);
NSString *unescapedStringOf(const Reference::Part &text);

/// The text of a path, or of a piece of one, of `url`.
NSString *unescapedPathOf(NSURL *url, std::string_view path);
/// Nil for what is no number.
NSNumber *portOf(const Reference &parts);

} // namespace foundation::url
