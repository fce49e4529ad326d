// Apple's character tests give 0 or 1, and take any int. glibc's give a bit
// that a BOOL drops, and read past their table when given a unichar.
#pragma once

#ifdef __cplusplus
#include <cctype> // which turns off glibc's inline forms
#endif
#include <ctype.h>
#include <os/base.h>

// With glibc's macros gone, these names are calls, and Foundation defines them.
#undef isalnum
#undef isalpha
#undef isblank
#undef iscntrl
#undef isdigit
#undef isgraph
#undef islower
#undef isprint
#undef ispunct
#undef isspace
#undef isupper
#undef isxdigit

// It defines those of <wctype.h> too.
#undef iswalnum
#undef iswalpha
#undef iswblank
#undef iswcntrl
#undef iswdigit
#undef iswgraph
#undef iswlower
#undef iswprint
#undef iswpunct
#undef iswspace
#undef iswupper
#undef iswxdigit

OS_EXPORT int isnumber(int character);
OS_EXPORT int ishexnumber(int character);
/// The value of a hexadecimal digit, or 0.
OS_EXPORT int digittoint(int character);
