// What Apple's <sys/cdefs.h> has and glibc's lacks. The headers in this folder
// each add to the C library's of the same name, and Foundation imports them
// all.
#pragma once

#include <sys/cdefs.h>

#ifndef __unused
#define __unused __attribute__((__unused__))
#endif
#ifndef __used
#define __used __attribute__((__used__))
#endif
#ifndef __deprecated
#define __deprecated __attribute__((__deprecated__))
#define __deprecated_msg(message) __attribute__((__deprecated__(message)))
#endif
#define __deprecated_enum_msg(message) __deprecated_msg(message)
#define __unavailable __attribute__((__unavailable__))
#define __swift_unavailable(message)

#define __dead
#define __dead2 __attribute__((__noreturn__))
#define __pure2 __attribute__((__const__))
#define __cold __attribute__((__cold__))
#define __abortlike __dead2 __cold
#define __result_use_check __attribute__((__warn_unused_result__))
#define __header_inline static __inline__
#define __header_always_inline                                                 \
  __header_inline __attribute__((__always_inline__))

#define __printflike(format, first)                                            \
  __attribute__((__format__(__printf__, format, first)))
#define __printf0like(format, first) __printflike(format, first)
#define __scanflike(format, first)                                             \
  __attribute__((__format__(__scanf__, format, first)))

#ifdef __clang__
#define __not_tail_called __attribute__((__not_tail_called__))
#define __disable_tail_calls __attribute__((__disable_tail_calls__))
#define __osloglike(format, first)                                             \
  __attribute__((__format__(__os_log__, format, first)))
#else
#define __not_tail_called
#define __disable_tail_calls
#define __osloglike(format, first)
#endif

#define __offsetof(type, field) __builtin_offsetof(type, field)
#define __IDSTRING(name, text) static const char name[] __used = text
#define __COPYRIGHT(text) __IDSTRING(copyright, text)
#define __RCSID(text) __IDSTRING(rcsid, text)
#define __FBSDID(text)
