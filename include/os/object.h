// Queues, logs and their like are Objective-C objects. C, C++ and files built
// with OS_OBJECT_USE_OBJC=0 see the same objects as pointers to structs, and
// count references themselves.
#pragma once

#include <os/base.h>

// GNUstep's headers import this one, and have an NSObject of their own.
#if defined(__OBJC__) && !defined(GNUSTEP_BASE_MAJOR_VERSION)
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1
#include <TargetConditionals.h>
// They were not objects before OS X 10.8 and iOS 6.
#if !defined(OS_OBJECT_USE_OBJC) &&                                            \
    defined(__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__) &&                        \
    __ENVIRONMENT_OS_VERSION_MIN_REQUIRED__ < (TARGET_OS_IOS ? 60000 : 1080)
#define OS_OBJECT_USE_OBJC 0
#endif
#ifndef OS_OBJECT_USE_OBJC
#define OS_OBJECT_USE_OBJC 1
#endif
#else
#define OS_OBJECT_HAVE_OBJC_SUPPORT 0
#undef OS_OBJECT_USE_OBJC
#define OS_OBJECT_USE_OBJC 0
#endif

#if OS_OBJECT_USE_OBJC
#include <objc/NSObject.h>

// Each declares the protocol `OS_name` and the type `name_t`.
#define __OS_OBJECT_DECL(name, adopted)                                        \
  @protocol OS_                                                                \
  ##name<adopted> @end                                                         \
  typedef NSObject<OS_##name> *__attribute__((objc_independent_class)) name##_t
#define OS_OBJECT_DECL(name) __OS_OBJECT_DECL(name, NSObject)
#define OS_OBJECT_DECL_SUBCLASS(name, base) __OS_OBJECT_DECL(name, OS_##base)
#define OS_OBJECT_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define OS_OBJECT_CONSUMED __attribute__((ns_consumed))
#if __has_feature(objc_arc)
#define OS_OBJECT_BRIDGE __bridge
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 1
#endif
#else
#define OS_OBJECT_DECL(name) typedef struct name##_s *name##_t
#define OS_OBJECT_RETURNS_RETAINED
#define OS_OBJECT_CONSUMED
#endif

#ifndef OS_OBJECT_BRIDGE
#define OS_OBJECT_BRIDGE
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 0
#endif

OS_EXPORT void *os_retain(void *object);
OS_EXPORT void os_release(void *object);
