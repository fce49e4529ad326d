#pragma once

#include <os/base.h>
#include <stddef.h>

typedef const struct __SecRandom *SecRandomRef;
#define kSecRandomDefault ((SecRandomRef)0)
enum { errSecSuccess = 0 };

/// The bytes come from the kernel.
OS_EXPORT int SecRandomCopyBytes(SecRandomRef source, size_t count,
                                 void *bytes);
