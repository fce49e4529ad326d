// Converts between JSON text in UTF-8 and Foundation's objects.
#pragma once

#import <Foundation/NSJSONSerialization.h>
#include <string>
#include <string_view>

namespace foundation {

/// Gives nil, and says why in `fault`, if the text is malformed.
id readJSON(std::string_view text, NSJSONReadingOptions options,
            std::string &fault);

/// Says why `object` cannot be written, or gives nil if it can.
NSString *findJSONFault(id object);

/// `object` must have no fault. Fails on a string that is not valid Unicode.
bool writeJSON(id object, NSJSONWritingOptions options, std::string &text);

} // namespace foundation
