// Apple's older log. A message goes on to os_log, and a search sees the last
// 1,000 of this process.
#pragma once

#include <os/base.h>
#include <stdarg.h>
#include <stdint.h>

typedef struct __asl_object_s *asl_object_t;
typedef asl_object_t aslclient, aslmsg, aslresponse;

#define ASL_LEVEL_EMERG 0
#define ASL_LEVEL_ALERT 1
#define ASL_LEVEL_CRIT 2
#define ASL_LEVEL_ERR 3
#define ASL_LEVEL_WARNING 4
#define ASL_LEVEL_NOTICE 5
#define ASL_LEVEL_INFO 6
#define ASL_LEVEL_DEBUG 7

#define ASL_KEY_TIME "Time"
#define ASL_KEY_TIME_NSEC "TimeNanoSec"
#define ASL_KEY_SENDER "Sender"
#define ASL_KEY_FACILITY "Facility"
#define ASL_KEY_PID "PID"
#define ASL_KEY_LEVEL "Level"
#define ASL_KEY_MSG "Message"
#define ASL_KEY_READ_UID "ReadUID"
#define ASL_KEY_MSG_ID "ASLMessageID"

#define ASL_TYPE_MSG 0
#define ASL_TYPE_QUERY 1

#define ASL_OPT_STDERR 0x1
#define ASL_OPT_NO_DELAY 0x2
#define ASL_OPT_NO_REMOTE 0x4

#define ASL_QUERY_OP_EQUAL 0x1
#define ASL_QUERY_OP_GREATER 0x2
#define ASL_QUERY_OP_GREATER_EQUAL 0x3
#define ASL_QUERY_OP_LESS 0x4
#define ASL_QUERY_OP_LESS_EQUAL 0x5
#define ASL_QUERY_OP_NOT_EQUAL 0x6
#define ASL_QUERY_OP_NUMERIC 0x80

OS_EXPORT aslclient asl_open(const char *sender, const char *facility,
                             uint32_t options);
OS_EXPORT asl_object_t asl_new(uint32_t type);
OS_EXPORT void asl_release(asl_object_t object);
#define asl_free asl_release
#define asl_close asl_release

OS_EXPORT int asl_set(aslmsg message, const char *key, const char *value);
OS_EXPORT const char *asl_get(aslmsg message, const char *key);

// The client and the template may be NULL.
OS_EXPORT int asl_send(aslclient client, aslmsg message);
OS_EXPORT int asl_log(aslclient client, aslmsg base, int level,
                      const char *format, ...) __printflike(4, 5);
OS_EXPORT int asl_vlog(aslclient client, aslmsg base, int level,
                       const char *format, va_list arguments)
    __printflike(4, 0);

OS_EXPORT int asl_set_query(asl_object_t query, const char *key,
                            const char *value, uint32_t operation);
OS_EXPORT aslresponse asl_search(aslclient client, asl_object_t query);
/// The message belongs to the response. NULL after the last.
OS_EXPORT aslmsg asl_next(aslresponse response);
