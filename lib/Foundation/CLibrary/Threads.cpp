#include <cerrno>
#include <darwin/string.h>
#include <mach/clock_types.h>
#include <pthread/pthread.h>
#include <sys/single_threaded.h>
#include <unistd.h>

#undef pthread_threadid_np
#undef pthread_getname_np

int pthread_main_np() { return gettid() == getpid(); }
int pthread_is_threaded_np() { return !__libc_single_threaded; }
void pthread_yield_np() { sched_yield(); }

int pthread_threadid_np(pthread_t thread, uint64_t *number) {
  if (!number)
    return EINVAL;
  clockid_t clock;
  if (int error = pthread_getcpuclockid(thread ?: pthread_self(), &clock))
    return error;
  // The kernel names a thread's clock by its number, inverted, above three
  // bits.
  *number = ~(clock >> 3);
  return 0;
}

mach_port_t pthread_mach_thread_np(pthread_t thread) {
  uint64_t number;
  return pthread_threadid_np(thread, &number) == 0 ? number : MACH_PORT_NULL;
}

namespace {

struct Stack {
  void *lowest = nullptr;
  size_t size = 0;

  explicit Stack(pthread_t thread) {
    pthread_attr_t attributes;
    if (pthread_getattr_np(thread, &attributes) != 0)
      return;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
  }
};

/// For the main thread glibc reads /proc, and callers that guard a recursion
/// ask at each level.
Stack stackOf(pthread_t thread) {
  if (thread != pthread_self())
    return Stack(thread);
  static thread_local const Stack own(thread);
  return own;
}

constexpr size_t KernelNameSize = 16;
constinit thread_local char ownName[64];

} // namespace

void *pthread_get_stackaddr_np(pthread_t thread) {
  Stack stack = stackOf(thread);
  return static_cast<char *>(stack.lowest) + stack.size;
}

size_t pthread_get_stacksize_np(pthread_t thread) {
  return stackOf(thread).size;
}

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition,
                                       pthread_mutex_t *mutex,
                                       const timespec *limit) {
  timespec end;
  clock_gettime(CLOCK_MONOTONIC, &end);
  uint64_t nanoseconds = end.tv_nsec + limit->tv_nsec;
  end.tv_nsec = long(nanoseconds % NSEC_PER_SEC);
  if (__builtin_add_overflow(end.tv_sec + nanoseconds / NSEC_PER_SEC,
                             limit->tv_sec, &end.tv_sec))
    return pthread_cond_wait(condition, mutex);
  return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &end);
}

int _pthread_setOwnName(const char *name) {
  if (strlen(name) >= sizeof ownName)
    return ENAMETOOLONG;
  strlcpy(ownName, name, sizeof ownName);
  char start[KernelNameSize];
  strlcpy(start, name, sizeof start);
  return pthread_setname_np(pthread_self(), start);
}

int _pthread_getName(pthread_t thread, char *name, size_t size) {
  char start[KernelNameSize];
  if (int error = pthread_getname_np(thread, start, sizeof start))
    return error;
  // The thread may have been renamed in another way since.
  bool isOwn = thread == pthread_self() &&
               strncmp(start, ownName, sizeof start - 1) == 0;
  strlcpy(name, isOwn ? ownName : start, size);
  return 0;
}
