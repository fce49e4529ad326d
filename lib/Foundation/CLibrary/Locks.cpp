#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <libkern/OSAtomic.h>
#include <linux/futex.h>
#include <os/lock.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// An unfair lock's word is 0, or its owner's token with perhaps this bit.
constexpr uint32_t HasWaiters = 1;

uint32_t ownToken() {
  [[gnu::tls_model(
      "initial-exec")]] static constinit thread_local uint32_t token;
  if (!token) [[unlikely]]
    token = uint32_t(gettid()) << 1;
  return token;
}

std::atomic_ref<uint32_t> wordOf(const os_unfair_lock *lock) {
  return std::atomic_ref(const_cast<uint32_t &>(lock->_os_unfair_lock_opaque));
}

bool isOwn(uint32_t word) { return (word & ~HasWaiters) == ownToken(); }

void require(bool condition, const char *problem) {
  if (condition)
    return;
  std::fprintf(stderr, "os_unfair_lock: %s\n", problem);
  std::abort();
}

[[gnu::noinline]] void waitAndLock(os_unfair_lock_t lock) {
  for (auto word = wordOf(lock);;) {
    uint32_t seen = 0;
    // A thread that has waited cannot know whether others still do.
    if (word.compare_exchange_strong(seen, ownToken() | HasWaiters,
                                     std::memory_order_acquire))
      return;
    require(!isOwn(seen), "trying to recursively lock a lock");
    if (word.compare_exchange_strong(seen, seen | HasWaiters,
                                     std::memory_order_relaxed))
      syscall(SYS_futex, lock, FUTEX_WAIT_PRIVATE, seen | HasWaiters, nullptr);
  }
}

void *&linkOf(void *element, size_t offset) {
  return *reinterpret_cast<void **>(static_cast<char *>(element) + offset);
}

} // namespace

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  uint32_t unlocked = 0;
  return wordOf(lock).compare_exchange_strong(unlocked, ownToken(),
                                              std::memory_order_acquire);
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
  if (!os_unfair_lock_trylock(lock))
    waitAndLock(lock);
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  uint32_t old = wordOf(lock).exchange(0, std::memory_order_release);
  require(isOwn(old), "unlocking a lock that this thread does not own");
  if (old & HasWaiters)
    syscall(SYS_futex, lock, FUTEX_WAKE_PRIVATE, 1);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
  require(isOwn(wordOf(lock)), "this thread should own the lock");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
  require(!isOwn(wordOf(lock)), "this thread should not own the lock");
}

void OSAtomicEnqueue(OSQueueHead *list, void *element, size_t offset) {
  OSSpinLockLock(&list->_lock);
  linkOf(element, offset) = list->_first;
  list->_first = element;
  OSSpinLockUnlock(&list->_lock);
}

void *OSAtomicDequeue(OSQueueHead *list, size_t offset) {
  OSSpinLockLock(&list->_lock);
  void *element = list->_first;
  if (element)
    list->_first = linkOf(element, offset);
  OSSpinLockUnlock(&list->_lock);
  return element;
}
