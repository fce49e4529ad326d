// Writing a file so that readers see the old one or the whole new one.
#pragma once

#import <Foundation/NSString.h>
#include <optional>
#include <string_view>
#include <sys/types.h>

namespace foundation {

/// A hidden name that nothing has, in the same folder as `path`.
NSString *unusedSiblingOf(NSString *path);

/// Without `mode`, the new file has the old one's. Gives 0 or errno.
int writeAtomically(NSString *path, std::string_view bytes,
                    std::optional<mode_t> mode = std::nullopt);

} // namespace foundation
