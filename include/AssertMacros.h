// Checks that jump to a label, or only report. As on Apple's systems, the names
// without underscores need __ASSERT_MACROS_DEFINE_VERSIONS_WITHOUT_UNDERSCORES.
#pragma once

#ifndef DEBUG_ASSERT_PRODUCTION_CODE
#define DEBUG_ASSERT_PRODUCTION_CODE 1
#endif

// Production code reports nothing, and does not evaluate a __Check.
#if DEBUG_ASSERT_PRODUCTION_CODE
#define __ASSERT_REPORT(test, message) ((void)0)
#define __Check_String(test, message) ((void)0)
#else
#include <stdio.h>
#define __ASSERT_REPORT(test, message)                                         \
  fprintf(stderr, "AssertMacros: %s, %s file: %s, line: %d\n", #test, message, \
          __FILE__, __LINE__)
#define __Check_String(test, message) __Verify_String(test, message)
#endif

#define __ASSERT_OR(test, failure)                                             \
  do {                                                                         \
    if (__builtin_expect(!(test), 0)) {                                        \
      failure;                                                                 \
    }                                                                          \
  } while (0)

#define __Check_Compile_Time(test)                                             \
  typedef char __ASSERT_NAME(__LINE__)[(test) ? 1 : -1] __attribute__((unused))
#define __ASSERT_NAME(line) __ASSERT_NAME_AT(line)
#define __ASSERT_NAME_AT(line) __compile_time_check_##line

#define __Check(test) __Check_String(test, "")
#define __Verify(test) __Verify_String(test, "")
#define __Verify_String(test, message)                                         \
  __ASSERT_OR(test, __ASSERT_REPORT(test, message))
#define __Verify_Action(test, action)                                          \
  __ASSERT_OR(test, __ASSERT_REPORT(test, ""); action)
#define __Require(test, label) __Require_String(test, label, "")
#define __Require_Quiet(test, label) __ASSERT_OR(test, goto label)
#define __Require_String(test, label, message)                                 \
  __Require_Action_String(test, label, , message)
#define __Require_Action(test, label, action)                                  \
  __Require_Action_String(test, label, action, "")
#define __Require_Action_Quiet(test, label, action)                            \
  __ASSERT_OR(test, action; goto label)
#define __Require_Action_String(test, label, action, message)                  \
  __ASSERT_OR(test, __ASSERT_REPORT(test, message); action; goto label)

// The same, for a status that should be 0.
#define __Check_noErr(status) __Check((status) == 0)
#define __Check_noErr_String(status, ...)                                      \
  __Check_String((status) == 0, __VA_ARGS__)
#define __Verify_noErr(status) __Verify((status) == 0)
#define __Verify_noErr_String(status, ...)                                     \
  __Verify_String((status) == 0, __VA_ARGS__)
#define __Verify_noErr_Action(status, ...)                                     \
  __Verify_Action((status) == 0, __VA_ARGS__)
#define __Require_noErr(status, ...) __Require((status) == 0, __VA_ARGS__)
#define __Require_noErr_Quiet(status, ...)                                     \
  __Require_Quiet((status) == 0, __VA_ARGS__)
#define __Require_noErr_String(status, ...)                                    \
  __Require_String((status) == 0, __VA_ARGS__)
#define __Require_noErr_Action(status, ...)                                    \
  __Require_Action((status) == 0, __VA_ARGS__)
#define __Require_noErr_Action_Quiet(status, ...)                              \
  __Require_Action_Quiet((status) == 0, __VA_ARGS__)
#define __Require_noErr_Action_String(status, ...)                             \
  __Require_Action_String((status) == 0, __VA_ARGS__)

#if __ASSERT_MACROS_DEFINE_VERSIONS_WITHOUT_UNDERSCORES
#define check(...) __Check(__VA_ARGS__)
#define check_string(...) __Check_String(__VA_ARGS__)
#define verify(...) __Verify(__VA_ARGS__)
#define verify_string(...) __Verify_String(__VA_ARGS__)
#define verify_action(...) __Verify_Action(__VA_ARGS__)
#define require(...) __Require(__VA_ARGS__)
#define require_quiet(...) __Require_Quiet(__VA_ARGS__)
#define require_string(...) __Require_String(__VA_ARGS__)
#define require_action(...) __Require_Action(__VA_ARGS__)
#define require_action_quiet(...) __Require_Action_Quiet(__VA_ARGS__)
#define require_action_string(...) __Require_Action_String(__VA_ARGS__)
#define check_noerr(...) __Check_noErr(__VA_ARGS__)
#define check_noerr_string(...) __Check_noErr_String(__VA_ARGS__)
#define verify_noerr(...) __Verify_noErr(__VA_ARGS__)
#define verify_noerr_string(...) __Verify_noErr_String(__VA_ARGS__)
#define verify_noerr_action(...) __Verify_noErr_Action(__VA_ARGS__)
#define require_noerr(...) __Require_noErr(__VA_ARGS__)
#define require_noerr_quiet(...) __Require_noErr_Quiet(__VA_ARGS__)
#define require_noerr_string(...) __Require_noErr_String(__VA_ARGS__)
#define require_noerr_action(...) __Require_noErr_Action(__VA_ARGS__)
#define require_noerr_action_quiet(...)                                        \
  __Require_noErr_Action_Quiet(__VA_ARGS__)
#define require_noerr_action_string(...)                                       \
  __Require_noErr_Action_String(__VA_ARGS__)
#define check_compile_time(...) __Check_Compile_Time(__VA_ARGS__)
#endif
