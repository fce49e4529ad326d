// The way between NSData and C++.
#pragma once

#import <Foundation/NSData.h>
#include <string_view>

namespace foundation {

NSData *newData(std::string_view bytes) NS_RETURNS_RETAINED;

/// Valid while the caller keeps `data` alive and unchanged.
inline std::string_view bytesOf(NSData *data) {
  return {static_cast<const char *>(data.bytes), data.length};
}

/// Like realloc, but raises NSMallocException.
void *reallocate(void *memory, size_t size);

} // namespace foundation
