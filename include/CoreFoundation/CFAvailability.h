// The macros that Core Foundation's declarations are written with. GCC can read
// these headers too, without what only Clang knows.
#pragma once

#ifdef __cplusplus
#define CF_EXPORT extern "C" __attribute__((visibility("default")))
#define CF_EXTERN_C_BEGIN extern "C" {
#define CF_EXTERN_C_END }
#else
#define CF_EXPORT extern __attribute__((visibility("default")))
#define CF_EXTERN_C_BEGIN
#define CF_EXTERN_C_END
#endif
#define CF_INLINE static inline
#define CF_WARN_UNUSED_RESULT __attribute__((warn_unused_result))

#ifdef __clang__
#define __CF_ATTRIBUTE(...) __attribute__((__VA_ARGS__))
#define __CF_PRAGMA(text) _Pragma(text)
#else
#define __CF_ATTRIBUTE(...)
#define __CF_PRAGMA(text)
#endif

#define CF_RETURNS_RETAINED __CF_ATTRIBUTE(cf_returns_retained)
#define CF_RETURNS_NOT_RETAINED __CF_ATTRIBUTE(cf_returns_not_retained)
#define CF_CONSUMED __CF_ATTRIBUTE(cf_consumed)
#define CF_RELEASES_ARGUMENT CF_CONSUMED
#define CF_NOESCAPE __CF_ATTRIBUTE(noescape)
#define CF_BRIDGED_TYPE(Class) __CF_ATTRIBUTE(objc_bridge(Class))
#define CF_BRIDGED_MUTABLE_TYPE(Class)                                         \
  __CF_ATTRIBUTE(objc_bridge_mutable(Class))
#define CF_FORMAT_FUNCTION(index, first)                                       \
  __CF_ATTRIBUTE(format(CFString, index, first))
#define CF_FORMAT_ARGUMENT(index) __CF_ATTRIBUTE(format_arg(index))
#define CF_ASSUME_NONNULL_BEGIN __CF_PRAGMA("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END __CF_PRAGMA("clang assume_nonnull end")

// Between these, ARC trusts that only Create and Copy functions give ownership.
#define CF_IMPLICIT_BRIDGING_ENABLED                                           \
  __CF_PRAGMA("clang arc_cf_code_audited begin")
#define CF_IMPLICIT_BRIDGING_DISABLED                                          \
  __CF_PRAGMA("clang arc_cf_code_audited end")

// CF_ENUM(Type, Name) follows `typedef`; CF_ENUM(Type) is anonymous.
#if defined(__clang__) || defined(__cplusplus)
#define __CF_ANONYMOUS_ENUM(type) enum : type
#else
#define __CF_ANONYMOUS_ENUM(type) enum
#endif
#if defined(__cplusplus) && !defined(__OBJC__)
#define __CF_NAMED_ENUM(type, name)                                            \
  int __CF_ENUM_##name;                                                        \
  enum name : type
#elif defined(__clang__)
#define __CF_NAMED_ENUM(type, name)                                            \
  enum name : type name;                                                       \
  enum name : type
#else
#define __CF_NAMED_ENUM(type, name)                                            \
  type name;                                                                   \
  __CF_ANONYMOUS_ENUM(type)
#endif
#define __CF_THIRD(first, second, third, ...) third
#define CF_ENUM(...)                                                           \
  __CF_THIRD(__VA_ARGS__, __CF_NAMED_ENUM, __CF_ANONYMOUS_ENUM, )(__VA_ARGS__)
#define CF_CLOSED_ENUM(type, name) __CF_NAMED_ENUM(type, name)
#ifdef __cplusplus
// In C++ the union of two enumerators is no longer of the enumeration's type.
#define CF_OPTIONS(type, name)                                                 \
  type name;                                                                   \
  enum : type
#else
#define CF_OPTIONS(type, name) __CF_NAMED_ENUM(type, name)
#endif

// Annotations for Apple's systems and for Swift, which say nothing here.
#define CF_AVAILABLE(mac, ios)
#define CF_AVAILABLE_MAC(mac)
#define CF_AVAILABLE_IOS(ios)
#define CF_DEPRECATED(...)
#define CF_DEPRECATED_MAC(...)
#define CF_DEPRECATED_IOS(...)
#define CF_ENUM_AVAILABLE(mac, ios)
#define CF_ENUM_DEPRECATED(...)
#define CF_STRING_ENUM
#define CF_EXTENSIBLE_STRING_ENUM
#define CF_TYPED_ENUM
#define CF_TYPED_EXTENSIBLE_ENUM
#define CF_REFINED_FOR_SWIFT
#define CF_SWIFT_NAME(...)
#define CF_SWIFT_UNAVAILABLE(message)
