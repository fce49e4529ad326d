// Naming the code at a return address.
#pragma once

#include <CoreFoundation/CFBase.h>

CF_EXTERN_C_BEGIN

/// The strings are never freed.
typedef struct {
  const char *image;
  /// `-[Class selector]` for a method; the image's name if nothing is known.
  const char *function;
  uintptr_t offset;
} _NSCodeLocation;

_NSCodeLocation _NSLocateReturnAddress(uintptr_t address);

CF_EXTERN_C_END
