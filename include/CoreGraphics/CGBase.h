#pragma once

#include <CoreFoundation/CFBase.h>
#include <float.h>
#include <stddef.h>

#define CG_EXTERN CF_EXPORT
#define CG_INLINE static inline
#ifdef __clang__
#define CG_BOXABLE __attribute__((objc_boxable))
#else
#define CG_BOXABLE
#endif

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_TYPE double
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON
