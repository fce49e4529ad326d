// What natively compiled @catch and @finally call.
//
// C++ exceptions, which include ours, go to the C++ library. It cannot nest
// another language's exception, or pthread_exit's, inside a handler, and a
// @finally must do just that. So those are kept on a list of our own.
#include "Exceptions/Handlers.h"
#include "Support/Base.h"

#include <cxxabi.h>
#include <objc/objc-exception.h>
#include <unwind.h>

extern "C" _Unwind_Reason_Code __gxx_personality_v0(int, _Unwind_Action,
                                                    _Unwind_Exception_Class,
                                                    _Unwind_Exception *,
                                                    _Unwind_Context *);

OBJC_EXPORT _Unwind_Reason_Code __objc_personality_v0(
    int version, _Unwind_Action actions, _Unwind_Exception_Class exceptionClass,
    _Unwind_Exception *exception, _Unwind_Context *context) {
  return __gxx_personality_v0(version, actions, exceptionClass, exception,
                              context);
}

namespace {

struct ForeignCatch {
  _Unwind_Exception *exception;
  CaughtException *enclosingCxxCatch;
  ForeignCatch *outer;
  bool rethrown;
};

constinit thread_local ForeignCatch *foreignCatches = nullptr;

/// Null if the innermost handler has a C++ exception.
ForeignCatch *currentForeignCatch() {
  return foreignCatches &&
                 foreignCatches->enclosingCxxCatch == threadExceptions().caught
             ? foreignCatches
             : nullptr;
}

} // namespace

id objc_begin_catch(void *unwindException) {
  auto *exception = static_cast<_Unwind_Exception *>(unwindException);
  if (isCxxException(exception))
    return static_cast<id>(abi::__cxa_begin_catch(exception));
  foreignCatches = new ForeignCatch{exception, threadExceptions().caught,
                                    foreignCatches, false};
  return nullptr;
}

void objc_end_catch() {
  ForeignCatch *current = currentForeignCatch();
  if (!current)
    return abi::__cxa_end_catch();
  ForeignCatch finished = *current;
  foreignCatches = finished.outer;
  delete current;
  if (finished.rethrown)
    return;
  // An outer handler that rethrew this same exception has it back.
  if (finished.outer && finished.outer->exception == finished.exception)
    finished.outer->rethrown = false;
  else if (isThreadExit(finished.exception)) // No handler can call that off.
    _Unwind_Resume_or_Rethrow(finished.exception);
  else
    _Unwind_DeleteException(finished.exception);
}

void objc_exception_rethrow() {
  ForeignCatch *current = currentForeignCatch();
  if (!current)
    abi::__cxa_rethrow();
  current->rethrown = true;
  _Unwind_Resume_or_Rethrow(current->exception);
  objc_terminate();
}

/// What libstdc++'s `throw;` does. libc++abi's would begin a search instead.
OBJC_EXPORT void _objc_passThreadExit() {
  ThreadExceptions &thread = threadExceptions();
  CaughtException *caught = thread.caught;
  if (!caught || !isThreadExit(&caught->unwindHeader))
    return;
  thread.uncaughtCount++;
  thread.caught = nullptr;
  _Unwind_Resume_or_Rethrow(&caught->unwindHeader);
}
