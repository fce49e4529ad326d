// What the files of NSRegularExpression share.
#pragma once

#import <Foundation/NSRegularExpression.h>
#include <string_view>

@interface NSRegularExpression ()
/// NSNotFound if the pattern has no such group.
- (NSUInteger)_numberOfGroupNamed:(NSString *)name;
@end

namespace foundation {
NSString *escapeWithBackslashes(NSString *string, std::u16string_view special);
} // namespace foundation
