/* For libc++, --cxxflags puts this folder first. Its <math.h> adds overloads,
 * with which C's `sqrt(aFloat)` would lose half of its digits. */
#pragma GCC system_header

#ifdef OBJC_REWRITE_FROM_C
/* Only the C library has a folder of this name and a math.h in it. */
#include_next <../include/math.h>
#else
#include_next <math.h>
#endif
