/* Linkage and attribute macros shared by the runtime's headers. */
#ifndef _OBJC_OBJC_API_H_
#define _OBJC_OBJC_API_H_

#include <sys/types.h>

#ifndef OBJC_API_VERSION
#define OBJC_API_VERSION 2
#endif

#define OBJC_NO_GC 1
#define OBJC_NO_GC_API 1

/* 1 gives IMP and objc_msgSend their old variadic types. */
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_OLD_DISPATCH_PROTOTYPES 0
#endif

#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif

#define OBJC_VISIBLE __attribute__((visibility("default")))
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#define OBJC_IMPORT extern
#define OBJC_INLINE __inline
#define OBJC_NORETURN __attribute__((noreturn))
#define OBJC_COLD __attribute__((cold))

#ifdef __OBJC__
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define OBJC_UNSAFE_UNRETAINED __unsafe_unretained
#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE                                                   \
  __attribute__((unavailable("not available in automatic reference "           \
                             "counting mode")))
#else
#define OBJC_ARC_UNAVAILABLE
#endif
#else
#define OBJC_ROOT_CLASS
#define OBJC_RETURNS_RETAINED
#define OBJC_UNSAFE_UNRETAINED
#define OBJC_ARC_UNAVAILABLE
#endif

/* Headers written for Apple's platforms use these; they mean nothing here. */
#define OBJC_AVAILABLE(...)
#define OBJC_SWIFT_UNAVAILABLE(message)

#endif
