// dispatch_once, which programs expect to have wherever Foundation is.
//
// A program may also link the real libdispatch. Either definition can then win,
// since both mark a finished predicate with ~0, as its inline check expects.

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <objc/objc-internal.h>
#include <pthread.h>

namespace {

/// Between these two, a predicate holds the thread that is running its
/// function.
constexpr intptr_t NotStarted = 0, Finished = ~intptr_t(0);

/// If the function throws, the next caller runs it again.
struct Attempt {
  std::atomic_ref<intptr_t> state;
  intptr_t outcome = NotStarted;

  ~Attempt() {
    state.store(outcome, std::memory_order_release);
    state.notify_all();
  }
};

[[gnu::noinline]] void runOrWait(std::atomic_ref<intptr_t> state, void *context,
                                 void (*function)(void *)) {
  const auto self = static_cast<intptr_t>(pthread_self());
  for (intptr_t seen = NotStarted;
       !state.compare_exchange_strong(seen, self, std::memory_order_acquire);
       seen = NotStarted) {
    if (seen == Finished)
      return;
    if (seen == self) {
      std::fputs("dispatch_once was called again from its own block\n", stderr);
      std::abort();
    }
    state.wait(seen, std::memory_order_acquire);
  }
  Attempt attempt{state};
  function(context);
  attempt.outcome = Finished;
}

} // namespace

extern "C" void dispatch_once_f(intptr_t *predicate, void *context,
                                void (*function)(void *)) {
  std::atomic_ref<intptr_t> state(*predicate);
  if (state.load(std::memory_order_acquire) != Finished)
    runOrWait(state, context, function);
}

extern "C" void dispatch_once(intptr_t *predicate, void *block) {
  dispatch_once_f(predicate, block, _Block_get_invoke_fn(block));
}
