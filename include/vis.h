// BSD's way to make any bytes printable.
#pragma once

#include <os/base.h>
#include <stddef.h>

#define VIS_OCTAL 0x01
#define VIS_CSTYLE 0x02
#define VIS_SP 0x04
#define VIS_TAB 0x08
#define VIS_NL 0x10
#define VIS_WHITE (VIS_SP | VIS_TAB | VIS_NL)
#define VIS_NOSLASH 0x40

/// The destination needs four bytes for each, and one more. Both give the
/// length of the result.
OS_EXPORT int strvis(char *destination, const char *text, int flags);
OS_EXPORT int strvisx(char *destination, const char *bytes, size_t count,
                      int flags);
