// Apple's unified log. Messages go to standard error, as NSLog's do. Those of
// the types info and debug need OS_ACTIVITY_MODE=info or debug in the
// environment, and OS_ACTIVITY_MODE=disable drops all.
#pragma once

#include <os/object.h>
#include <stdbool.h>
#include <stdint.h>

OS_OBJECT_DECL(os_log);

OS_ENUM(os_log_type, uint8_t, OS_LOG_TYPE_DEFAULT = 0x00,
        OS_LOG_TYPE_INFO = 0x01, OS_LOG_TYPE_DEBUG = 0x02,
        OS_LOG_TYPE_ERROR = 0x10, OS_LOG_TYPE_FAULT = 0x11);

OS_EXPORT os_log_t _os_log_default(void);
OS_EXPORT os_log_t _os_log_disabled(void);
#define OS_LOG_DEFAULT _os_log_default()
#define OS_LOG_DISABLED _os_log_disabled()

OS_EXPORT OS_OBJECT_RETURNS_RETAINED os_log_t
os_log_create(const char *subsystem, const char *category);

OS_EXPORT bool os_log_type_enabled(os_log_t log, os_log_type_t type);
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

OS_EXPORT void _os_log_write(os_log_t log, os_log_type_t type,
                             const char *format, ...) __osloglike(3, 4);

/// The format is a literal. Its arguments are evaluated only if the type is
/// enabled. One marked `%{private}` or `%{sensitive}` shows as <private>.
#define os_log_with_type(log, type, ...)                                       \
  __extension__({                                                              \
    os_log_t __log = (log);                                                    \
    os_log_type_t __type = (type);                                             \
    if (os_log_type_enabled(__log, __type))                                    \
      _os_log_write(__log, __type, "" __VA_ARGS__);                            \
  })
#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...)                                                  \
  os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...)                                                 \
  os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...)                                                 \
  os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...)                                                 \
  os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)
