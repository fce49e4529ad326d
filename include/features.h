/* Apple's C library declares POSIX and BSD whatever the -std=, unless a file
 * asks for less. Each of glibc's headers starts here, so this does the same.
 * _GNU_SOURCE would be too much: its strerror_r is not Apple's. */
#pragma GCC system_header

/* A file of the first format was checked against glibc's own choice. */
#if defined(_FEATURES_H) || defined(_GNU_SOURCE) ||                            \
    (defined(OBJC_REWRITE_NEEDS) && OBJC_REWRITE_NEEDS < 2)
#include_next <features.h>

#elif defined(_POSIX_SOURCE) || defined(_POSIX_C_SOURCE) ||                    \
    defined(_XOPEN_SOURCE) || defined(_ANSI_SOURCE)
#if defined(_DARWIN_C_SOURCE) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE 1
#endif
#include_next <features.h>

#else
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif
/* For asprintf. */
#ifndef __STDC_WANT_LIB_EXT2__
#define __STDC_WANT_LIB_EXT2__ 1
#endif
#define _XOPEN_SOURCE 700
#include_next <features.h>
#undef _XOPEN_SOURCE
#endif
