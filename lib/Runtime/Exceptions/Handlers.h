// The Itanium C++ ABI's record of the exceptions that a thread is handling.
#pragma once

#include <cstdint>
#include <cxxabi.h>
#include <unwind.h>

/// For another language's exception, only `unwindHeader` exists.
struct CaughtException {
  void *typeAndCallbacks[4];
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

inline ThreadExceptions &threadExceptions() {
  return *reinterpret_cast<ThreadExceptions *>(abi::__cxa_get_globals());
}

/// pthread_exit unwinds with a function that is to stop it.
inline bool isThreadExit(const _Unwind_Exception *exception) {
  return exception->exception_class == 0 && exception->private_1;
}

inline bool isCxxException(const _Unwind_Exception *exception) {
  constexpr uint64_t gnuCxx = 0x474e5543432b2b; // "GNUCC++", then a variant
  return exception->exception_class >> 8 == gnuCxx;
}
