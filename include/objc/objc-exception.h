/* What @throw and @catch call, and hooks into them. */
#ifndef __OBJC_EXCEPTION_H_
#define __OBJC_EXCEPTION_H_

#include <objc/objc.h>

OBJC_EXPORT void objc_exception_throw(id exception) OBJC_NORETURN;
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_NORETURN;
OBJC_EXPORT id objc_begin_catch(void *unwindException);
OBJC_EXPORT void objc_end_catch(void);
OBJC_EXPORT void objc_terminate(void) OBJC_NORETURN;

/* Each setter returns the hook that it replaces. */

/* Sees each thrown object first, and returns the object to throw. */
typedef id (*objc_exception_preprocessor)(id exception);
OBJC_EXPORT objc_exception_preprocessor
objc_setExceptionPreprocessor(objc_exception_preprocessor fn);

/* Decides whether @catch (catchType *) takes the exception. */
typedef int (*objc_exception_matcher)(Class catchType, id exception);
OBJC_EXPORT objc_exception_matcher
objc_setExceptionMatcher(objc_exception_matcher fn);

/* Runs when nothing catches an object, before the program aborts. */
typedef void (*objc_uncaught_exception_handler)(id exception);
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler fn);

#endif
