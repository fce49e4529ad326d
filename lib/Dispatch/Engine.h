// Calls into libdispatch, which is loaded on first use: that takes a quarter as
// long as the rest of a small program's start.
#pragma once

#include <atomic>

/// The address of libdispatch's function or variable.
#define ENGINE_SYMBOL(name)                                                    \
  ([] {                                                                        \
    static constinit std::atomic<void *> cache;                                \
    return cache.load(std::memory_order_acquire)                               \
               ?: ::dispatch::findInEngine(#name, cache);                      \
  }())

/// Calls libdispatch's function. Nothing converts the arguments, so each must
/// have its parameter's size.
#define ENGINE(Result, name, ...)                                              \
  ::dispatch::call<Result>(ENGINE_SYMBOL(name) __VA_OPT__(, ) __VA_ARGS__)

namespace dispatch {

/// One of libdispatch's objects.
using Handle = void *;

/// Stops the program if there is no libdispatch.
[[gnu::cold]] void *findInEngine(const char *name, std::atomic<void *> &cache);
bool isEngineLoaded();

/// As on Apple's systems, an exception that leaves a work item ends the
/// program: its queue would stay locked.
template <class Result, class... Arguments>
Result call(void *function, Arguments... arguments) noexcept {
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

extern std::atomic<bool> isMainQueueUnbound;
[[gnu::cold]] void bindMainQueueIfOnMainThread();

/// Comes before each call whose result depends on the thread's current queue.
inline void introduceThread() {
  if (isMainQueueUnbound.load(std::memory_order_relaxed)) [[unlikely]]
    bindMainQueueIfOnMainThread();
}

/// Runs the main queue's work on the calling thread, which is the main one.
[[noreturn]] void serveMainQueue();

} // namespace dispatch
