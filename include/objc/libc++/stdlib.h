/* As math.h beside it. With libc++'s overloads, `abs(aLong)` would differ. */
#pragma GCC system_header

#ifdef OBJC_REWRITE_FROM_C
#include_next <../include/stdlib.h>
#else
#include_next <stdlib.h>
#endif
