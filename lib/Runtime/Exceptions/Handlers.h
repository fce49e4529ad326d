// The Itanium C++ ABI's record of the exceptions that a thread is handling.
#pragma once

#include "Exceptions/CxxLibrary.h"

#include <cxxabi.h>
#include <unwind.h>

/// For another language's exception, only `unwindHeader` exists.
struct CaughtException {
  void *typeAndCallbacks[cxx::WordsBeforeNext];
  CaughtException *next;
  /// Negative while the exception is being rethrown.
  int handlerCount;
  int handlerSwitchValue;
  void *personalityCache[4];
  _Unwind_Exception unwindHeader;
};

struct ThreadExceptions {
  /// The innermost handler's.
  CaughtException *caught;
  unsigned uncaughtCount;
};

/// Not every <cxxabi.h> declares this.
[[gnu::const]] ThreadExceptions *exceptionGlobals() noexcept
    asm("__cxa_get_globals");

inline ThreadExceptions &threadExceptions() { return *exceptionGlobals(); }

/// pthread_exit unwinds with a function that is to stop it.
inline bool isThreadExit(const _Unwind_Exception *exception) {
  return exception->exception_class == 0 && exception->private_1;
}

inline bool isCxxException(const _Unwind_Exception *exception) {
  return exception->exception_class >> 8 == cxx::VendorAndLanguage;
}
