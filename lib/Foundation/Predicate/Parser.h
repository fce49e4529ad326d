#pragma once

#import <Foundation/NSArray.h>

namespace foundation {

/// Gives an instance of `wanted`, which is NSPredicate or NSExpression, or
/// raises.
id parseFormat(NSString *format, NSArray *arguments, Class wanted);
id parseFormat(NSString *format, va_list arguments, Class wanted);

} // namespace foundation
