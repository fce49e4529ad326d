// An entry of a `.stringsdict` file: a format with variables, such as
// `%#@files@`, each of which has variants for the plural forms of a number.
#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

/// Reads as the format, and keeps the variants through -copy.
@interface __NSLocalizedString : NSString
/// Nil if the entry has no format. The language has the rules for plurals.
+ (instancetype)stringWithEntry:(id)entry language:(NSString *)language;
@end

#ifdef __cplusplus
#include "String/FormatArguments.h"
#include <string>

namespace foundation {

/// A format that gives the type of each argument that any variant uses.
std::u16string allVariantsOf(__NSLocalizedString *format);
/// A format without variables, in which each conversion has a position.
std::u16string chooseVariants(__NSLocalizedString *format,
                              FormatArguments &arguments);

} // namespace foundation
#endif
