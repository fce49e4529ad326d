// What Apple's <stdlib.h> has and glibc's lacks.
#pragma once

#include <os/base.h>
#include <stdint.h>
#include <stdlib.h>

/// realloc, but it frees `memory` if it fails.
OS_EXPORT void *reallocf(void *memory, size_t size);

OS_EXPORT const char *getprogname(void);
OS_EXPORT void setprogname(const char *name);

/// Reads a decimal number within limits. On failure it gives 0, and `*error` is
/// "invalid", "too small" or "too large".
OS_EXPORT long long strtonum(const char *text, long long minimum,
                             long long maximum, const char **error);

#ifndef __USE_MISC
OS_EXPORT uint32_t arc4random(void);
OS_EXPORT uint32_t arc4random_uniform(uint32_t limit);
OS_EXPORT void arc4random_buf(void *buffer, size_t size);
#endif
/// Has nothing to do: each number comes fresh from the kernel.
OS_INLINE void arc4random_stir(void) {}
/// These seed rand and random unpredictably.
OS_EXPORT void sranddev(void);
OS_EXPORT void srandomdev(void);

// The two sorts give 0, or -1 with errno set. mergesort is stable.
OS_EXPORT int heapsort(void *base, size_t count, size_t width,
                       int (*compare)(const void *, const void *));
OS_EXPORT int mergesort(void *base, size_t count, size_t width,
                        int (*compare)(const void *, const void *));

#ifdef __BLOCKS__
OS_EXPORT void qsort_b(void *base, size_t count, size_t width,
                       OS_NOESCAPE int (^compare)(const void *, const void *));
OS_EXPORT void psort_b(void *base, size_t count, size_t width,
                       OS_NOESCAPE int (^compare)(const void *, const void *));
OS_EXPORT int heapsort_b(void *base, size_t count, size_t width,
                         OS_NOESCAPE int (^compare)(const void *,
                                                    const void *));
OS_EXPORT int mergesort_b(void *base, size_t count, size_t width,
                          OS_NOESCAPE int (^compare)(const void *,
                                                     const void *));
OS_EXPORT void *
bsearch_b(const void *key, const void *base, size_t count, size_t width,
          OS_NOESCAPE int (^compare)(const void *key, const void *element));
OS_EXPORT int atexit_b(void (^block)(void));

struct dirent;
OS_EXPORT int scandir_b(const char *path, struct dirent ***entries,
                        OS_NOESCAPE int (^select)(const struct dirent *),
                        OS_NOESCAPE int (^compare)(const struct dirent **,
                                                   const struct dirent **));
#endif
