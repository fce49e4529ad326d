// What rewritten @finally and @autoreleasepool call;
// <objc/rewrite/exceptions.h> shows when. All the state is the thread's own, so
// none of it needs a lock.
#include "Exceptions/Handlers.h"

#include <objc/objc-exception.h>
#include <utility>

OBJC_EXPORT const unsigned *_objc_uncaughtExceptionCount() noexcept {
  return &threadExceptions().uncaughtCount;
}

OBJC_EXPORT void *_objc_hideHandlers() noexcept {
  CaughtException *&caught = threadExceptions().caught;
  // An exception that is caught again has to be found where it is.
  if (caught && isCxxException(&caught->unwindHeader) &&
      caught->handlerCount < 0)
    return nullptr;
  return std::exchange(caught, nullptr);
}

/// With no exception in sight, the end of the C++ handler does nothing.
OBJC_EXPORT void *_objc_takeCaughtException() noexcept {
  return std::exchange(threadExceptions().caught, nullptr);
}

OBJC_EXPORT void _objc_restoreHandlers(void *hidden, void *taken) noexcept {
  auto *outer = static_cast<CaughtException *>(hidden);
  auto *exception = static_cast<CaughtException *>(taken);
  if (exception && isCxxException(&exception->unwindHeader)) {
    if (outer)
      exception->next = outer;
    threadExceptions().caught = exception;
    return;
  }
  threadExceptions().caught = outer;
  if (exception)
    objc_begin_catch(&exception->unwindHeader);
}
