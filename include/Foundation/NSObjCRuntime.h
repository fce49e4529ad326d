// The macros, types and functions that the rest of Foundation builds on.

#include <CoreFoundation/CFBase.h>
#include <CoreGraphics/CGBase.h>
#include <darwin/cdefs.h>
#include <limits.h>
#include <objc/NSObject.h>
#include <objc/objc.h>
#include <stdarg.h>

#define FOUNDATION_EXPORT CF_EXPORT
#ifdef __cplusplus
#define FOUNDATION_EXTERN extern "C"
#else
#define FOUNDATION_EXTERN extern
#endif
#define FOUNDATION_IMPORT FOUNDATION_EXTERN
#define FOUNDATION_STATIC_INLINE static inline
#define FOUNDATION_EXTERN_INLINE extern inline
#define NS_INLINE static inline

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

// NS_ENUM(Type, Name) follows `typedef`; NS_ENUM(Type) is anonymous.
#define __NS_THIRD(first, second, third, ...) third
#define __NS_NAMED_ENUM(type, name)                                            \
  enum name : type name;                                                       \
  enum name : type
#define __NS_ANONYMOUS_ENUM(type) enum : type
#define NS_ENUM(...)                                                           \
  __NS_THIRD(__VA_ARGS__, __NS_NAMED_ENUM, __NS_ANONYMOUS_ENUM, )(__VA_ARGS__)
#define NS_CLOSED_ENUM(type, name) __NS_NAMED_ENUM(type, name)
#define NS_ERROR_ENUM(domain, ...) NS_ENUM(NSInteger, ##__VA_ARGS__)
#ifdef __cplusplus
// In C++ the union of two enumerators is no longer of the enumeration's type.
#define NS_OPTIONS(type, name)                                                 \
  type name;                                                                   \
  enum : type
#else
#define NS_OPTIONS(type, name) __NS_NAMED_ENUM(type, name)
#endif

#define NS_FORMAT_FUNCTION(format_index, first)                                \
  __attribute__((format(__NSString__, format_index, first)))
#define NS_FORMAT_ARGUMENT(index) __attribute__((format_arg(index)))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER                                                   \
  __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_ROOT_CLASS __attribute__((objc_root_class))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_REQUIRES_PROPERTY_DEFINITIONS                                       \
  __attribute__((objc_requires_property_definitions))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION                           \
  __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE                                 \
  __attribute__((objc_arc_weak_reference_unavailable))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_NONATOMIC_IOSONLY atomic
#define NS_NONATOMIC_IPHONEONLY NS_NONATOMIC_IOSONLY
#define NS_FALLTHROUGH __attribute__((fallthrough))
#define NS_BLOCKS_AVAILABLE 1
#define NS_UNICHAR_IS_EIGHT_BIT 0
#if __has_feature(objc_arc)
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE                                      \
  __attribute__((unavailable("not available under ARC")))
#else
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE
#endif

// Annotations for Apple's systems and for Swift, which say nothing here.
#define NS_AVAILABLE(mac, ios)
#define NS_AVAILABLE_MAC(mac)
#define NS_AVAILABLE_IOS(ios)
#define NS_AVAILABLE_IPHONE(ios)
#define NS_CALENDAR_DEPRECATED(...)
#define NS_CALENDAR_DEPRECATED_MAC(...)
#define NS_CALENDAR_ENUM_DEPRECATED(...)
#define NS_CLASS_AVAILABLE(mac, ios)
#define NS_CLASS_AVAILABLE_MAC(mac)
#define NS_CLASS_AVAILABLE_IOS(ios)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_MAC(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_IPHONE(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_ENUM_AVAILABLE(mac, ios)
#define NS_ENUM_AVAILABLE_MAC(mac)
#define NS_ENUM_AVAILABLE_IOS(ios)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_EXTENSION_UNAVAILABLE(message)
#define NS_EXTENSION_UNAVAILABLE_MAC(message)
#define NS_EXTENSION_UNAVAILABLE_IOS(message)
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_REFINED_FOR_SWIFT_ASYNC(index)
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_NOTHROW
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(index)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(index)
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONISOLATED_UNSAFE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_SENDING
#define NS_SWIFT_MAIN_ACTOR
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_UNAVAILABLE(message)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(message)
#define FOUNDATION_SWIFT_SDK_EPOCH_AT_LEAST(epoch) 0

// Each operand is evaluated once.
#ifndef MIN
#define MIN(a, b)                                                              \
  ({                                                                           \
    __typeof__(a) __first = (a);                                               \
    __typeof__(b) __second = (b);                                              \
    __first < __second ? __first : __second;                                   \
  })
#endif
#ifndef MAX
#define MAX(a, b)                                                              \
  ({                                                                           \
    __typeof__(a) __first = (a);                                               \
    __typeof__(b) __second = (b);                                              \
    __first < __second ? __second : __first;                                   \
  })
#endif
#ifndef ABS
#define ABS(a)                                                                 \
  ({                                                                           \
    __typeof__(a) __magnitude = (a);                                           \
    __magnitude < 0 ? -__magnitude : __magnitude;                              \
  })
#endif

@class NSString, Protocol;

NS_ASSUME_NONNULL_BEGIN

typedef double NSTimeInterval;
typedef NSString *NSExceptionName;

enum : NSInteger { NSNotFound = NSIntegerMax };

typedef NS_ENUM(NSInteger, NSComparisonResult) {
  NSOrderedAscending = -1,
  NSOrderedSame,
  NSOrderedDescending,
};

typedef NSComparisonResult (^NSComparator)(id first, id second);

typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) {
  NSEnumerationConcurrent = 1 << 0,
  NSEnumerationReverse = 1 << 1,
};

typedef NS_OPTIONS(NSUInteger, NSSortOptions) {
  NSSortConcurrent = 1 << 0,
  NSSortStable = 1 << 4,
};

typedef NS_ENUM(NSInteger, NSQualityOfService) {
  NSQualityOfServiceUserInteractive = 0x21,
  NSQualityOfServiceUserInitiated = 0x19,
  NSQualityOfServiceUtility = 0x11,
  NSQualityOfServiceBackground = 0x09,
  NSQualityOfServiceDefault = -1,
};

/// Later than every version that has a name.
FOUNDATION_EXPORT double NSFoundationVersionNumber;
#define NSFoundationVersionNumber10_0 397.40
#define NSFoundationVersionNumber10_1 425.00
#define NSFoundationVersionNumber10_2 462.00
#define NSFoundationVersionNumber10_3 500.00
#define NSFoundationVersionNumber10_4 567.00
#define NSFoundationVersionNumber10_5 677.00
#define NSFoundationVersionNumber10_6 751.00
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056.00
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_10_Max 1199.00
#define NSFoundationVersionNumber10_11 1252.00
#define NSFoundationVersionNumber10_11_Max 1299.00
#define NSFoundationVersionNumber_iPhoneOS_2_0 678.24
#define NSFoundationVersionNumber_iPhoneOS_3_0 678.47
#define NSFoundationVersionNumber_iPhoneOS_3_2 678.60
#define NSFoundationVersionNumber_iOS_4_0 751.32
#define NSFoundationVersionNumber_iOS_4_1 751.37
#define NSFoundationVersionNumber_iOS_4_2 751.49
#define NSFoundationVersionNumber_iOS_4_3 751.49
#define NSFoundationVersionNumber_iOS_5_0 881.00
#define NSFoundationVersionNumber_iOS_5_1 890.10
#define NSFoundationVersionNumber_iOS_6_0 992.00
#define NSFoundationVersionNumber_iOS_6_1 993.00
#define NSFoundationVersionNumber_iOS_7_0 1047.20
#define NSFoundationVersionNumber_iOS_7_1 1047.25
#define NSFoundationVersionNumber_iOS_8_0 1140.11
#define NSFoundationVersionNumber_iOS_8_1 1141.10
#define NSFoundationVersionNumber_iOS_8_2 1142.14
#define NSFoundationVersionNumber_iOS_8_3 1144.17
#define NSFoundationVersionNumber_iOS_8_4 1144.17
#define NSFoundationVersionNumber_iOS_8_x_Max 1199.00
#define NSFoundationVersionNumber_iOS_9_0 1240.10
#define NSFoundationVersionNumber_iOS_9_1 1241.14
#define NSFoundationVersionNumber_iOS_9_2 1242.12
#define NSFoundationVersionNumber_iOS_9_3 1242.12
#define NSFoundationVersionNumber_iOS_9_4 1280.25
#define NSFoundationVersionNumber_iOS_9_x_Max 1299.00

FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL selector);
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromClass(Class cls);
FOUNDATION_EXPORT Class _Nullable NSClassFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *protocol);
FOUNDATION_EXPORT Protocol *_Nullable NSProtocolFromString(NSString *name);

/// Measures the first type in an encoding, and returns what follows it.
FOUNDATION_EXPORT const char *
NSGetSizeAndAlignment(const char *encoding, NSUInteger *_Nullable size,
                      NSUInteger *_Nullable alignment);

/// Writes a line to standard error, after the time, program and thread.
FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list arguments)
    NS_FORMAT_FUNCTION(1, 0);

NS_ASSUME_NONNULL_END
