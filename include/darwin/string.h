// What Apple's <string.h> has and glibc's lacks.
#pragma once

#include <os/base.h>
#include <string.h>

// glibc has these two since 2.38.
#if !__GLIBC_PREREQ(2, 38) || !defined(__USE_MISC)
/// Each gives the length of the string that it tried to make.
OS_EXPORT size_t strlcpy(char *destination, const char *source, size_t size);
OS_EXPORT size_t strlcat(char *destination, const char *source, size_t size);
#endif

#ifndef __USE_GNU
// Under names of their own, since the C++ compiler does see glibc's.
extern char *_strcasestr(const char *text,
                         const char *sought) __asm__("strcasestr");
extern void *_memmem(const void *memory, size_t size, const void *sought,
                     size_t length) __asm__("memmem");
#define strcasestr(text, sought) _strcasestr(text, sought)
#define memmem(...) _memmem(__VA_ARGS__)
#endif

/// Looks for `sought` in the first `length` bytes of `text`.
OS_EXPORT char *strnstr(const char *text, const char *sought, size_t length);

OS_EXPORT void memset_pattern4(void *memory, const void *pattern, size_t size);
OS_EXPORT void memset_pattern8(void *memory, const void *pattern, size_t size);
OS_EXPORT void memset_pattern16(void *memory, const void *pattern, size_t size);
/// Like memset, but never optimised away. Gives 0 or an error number.
OS_EXPORT int memset_s(void *memory, size_t capacity, int byte, size_t size);
/// Gives 0 for equal bytes, in a time that depends only on `size`.
OS_EXPORT int timingsafe_bcmp(const void *first, const void *second,
                              size_t size);

/// The position of the highest set bit, counting from 1, or 0.
OS_EXPORT int fls(int bits);
OS_EXPORT int flsl(long bits);
OS_EXPORT int flsll(long long bits);
