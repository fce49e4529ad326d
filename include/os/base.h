// The attributes in which Apple's C headers are written.
#pragma once

#include <darwin/cdefs.h>

#ifdef __cplusplus
#define OS_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define OS_EXPORT extern __attribute__((visibility("default")))
#endif
#define OS_INLINE static __inline__
#define OS_ALWAYS_INLINE __attribute__((always_inline))
#define OS_NOINLINE __attribute__((noinline))
#define OS_NORETURN __attribute__((noreturn))
#define OS_NOTHROW __attribute__((nothrow))
#define OS_CONST __attribute__((const))
#define OS_PURE __attribute__((pure))
#define OS_COLD __attribute__((cold))
#define OS_USED __attribute__((used))
#define OS_UNUSED __attribute__((unused))
#define OS_WEAK __attribute__((weak))
#define OS_WARN_RESULT __attribute__((warn_unused_result))
#define OS_NONNULL_ALL __attribute__((nonnull))
#define OS_FORMAT_PRINTF(format, first) __printflike(format, first)
#define OS_EXPECT(value, expected) __builtin_expect((value), (expected))
#define OS_SWIFT_UNAVAILABLE(message)

#define __OS_STRINGIFY(text) #text
#define OS_STRINGIFY(text) __OS_STRINGIFY(text)
#define __OS_CONCAT(first, second) first##second
#define OS_CONCAT(first, second) __OS_CONCAT(first, second)

#ifdef __clang__
#define OS_NOESCAPE __attribute__((noescape))
#define OS_OVERLOADABLE __attribute__((overloadable))
#define OS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define OS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#else
#define OS_NOESCAPE
#define OS_ASSUME_NONNULL_BEGIN
#define OS_ASSUME_NONNULL_END
#endif

/// Declares `name_t`.
#if defined(__clang__) || defined(__cplusplus)
#define OS_ENUM(name, type, ...) typedef enum : type { __VA_ARGS__ } name##_t
#else
#define OS_ENUM(name, type, ...)                                               \
  enum { __VA_ARGS__ };                                                        \
  typedef type name##_t
#endif
// In C++ the union of two enumerators is no longer of the enumeration's type.
#define OS_OPTIONS(name, type, ...)                                            \
  enum { __VA_ARGS__ };                                                        \
  typedef type name##_t
