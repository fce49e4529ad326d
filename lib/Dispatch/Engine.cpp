// Loading libdispatch, and tying it to pools, the main thread and its run loop.

#include "Dispatch/Engine.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <link.h>
#include <objc/objc-abi.h>
#include <poll.h>
#include <string>
#include <sys/eventfd.h>
#include <unistd.h>

/// Foundation's, if the program has it.
extern "C" [[gnu::weak]] void _CFRunLoopServeMainQueue(int descriptor,
                                                       void (*drain)());

namespace dispatch {

constinit std::atomic<bool> isMainQueueUnbound;
static constinit std::atomic<bool> isLoaded;

static bool isMainThread() { return gettid() == getpid(); }

[[noreturn]] static void fail(const char *reason) {
  std::fprintf(stderr,
               "Dispatch queues need libdispatch, which cannot be used: %s\n"
               "Install the system's, or install micromamba and run `tools/dev "
               "build` again.\n",
               reason);
  std::abort();
}

static void *find(void *library, const char *name) {
  void *address = dlsym(library, name);
  if (!address)
    fail(dlerror());
  return address;
}

/// The copy that the program has linked itself, or else ours, or the system's.
static void *openEngine() {
  Dl_info self;
  dladdr(reinterpret_cast<void *>(&openEngine), &self);
  std::string ours = self.dli_fname;
  ours.replace(ours.rfind('/') + 1, std::string::npos,
               "objc-rewrite/dispatch/libdispatch.so");
  return dlopen("libdispatch.so", RTLD_LAZY | RTLD_NOLOAD)
                      ?: dlopen(ours.c_str(), RTLD_LAZY) ?: dlopen("libdispatch.so", RTLD_LAZY);
}

/// libdispatch takes the thread that loads it for the main one, by making the
/// main queue its current queue. Gives whether that was so, and undoes it.
static bool disownMainQueue(void *library) {
  struct Search {
    void *variables, *mainQueue;
  } search = {nullptr, find(library, "_dispatch_main_q")};
  dlinfo(library, RTLD_DI_TLS_DATA, &search.variables);
  auto clear = [](dl_phdr_info *image, size_t, void *context) {
    const auto &search = *static_cast<Search *>(context);
    if (!search.variables || image->dlpi_tls_data != search.variables)
      return 0;
    size_t size = 0;
    for (int i = 0; i < image->dlpi_phnum; i++)
      if (image->dlpi_phdr[i].p_type == PT_TLS)
        size = image->dlpi_phdr[i].p_memsz;
    auto **begin = static_cast<void **>(search.variables),
         **end = begin + size / sizeof(void *);
    void **current = std::find(begin, end, search.mainQueue);
    if (current != end)
      *current = nullptr;
    return int(current != end);
  };
  return dl_iterate_phdr(clear, &search);
}

void bindMainQueueIfOnMainThread() {
  static const thread_local bool isMain = isMainThread();
  if (!isMain)
    return;
  isMainQueueUnbound = false;
  ENGINE(void, libdispatch_init);
}

static void drainMainQueue() {
  introduceThread();
  ENGINE(void, _dispatch_main_queue_callback_4CF, nullptr);
}

static void *loadEngine() {
  void *library = openEngine();
  if (!library)
    return nullptr;
  *static_cast<void *(**)()>(find(
      library, "_dispatch_begin_NSAutoReleasePool")) = objc_autoreleasePoolPush;
  *static_cast<void (**)(void *)>(find(
      library, "_dispatch_end_NSAutoReleasePool")) = objc_autoreleasePoolPop;
  isMainQueueUnbound = !isMainThread() && disownMainQueue(library);
  int wakeUp = call<int>(find(library, "_dispatch_get_main_queue_handle_4CF"));
  if (_CFRunLoopServeMainQueue)
    _CFRunLoopServeMainQueue(wakeUp, drainMainQueue);
  isLoaded = true;
  return library;
}

static void *engine() {
  static void *const library = loadEngine();
  return library;
}

extern "C" bool objc_dispatch_is_available() { return engine(); }

void *findInEngine(const char *name, std::atomic<void *> &cache) {
  void *library = engine();
  if (!library)
    fail("it was not found");
  introduceThread();
  return cache = find(library, name);
}

bool isEngineLoaded() { return isLoaded; }

// libdispatch's own dispatch_main ends the thread, by unwinding a stack whose
// pools and variables the queued blocks still use.
void serveMainQueue() {
  if (!isMainThread()) {
    std::fputs("dispatch_main() must be called on the main thread\n", stderr);
    std::abort();
  }
  pollfd wakeUp = {ENGINE(int, _dispatch_get_main_queue_handle_4CF), POLLIN, 0};
  for (eventfd_t count;; poll(&wakeUp, 1, -1)) {
    eventfd_read(wakeUp.fd, &count);
    void *pool = objc_autoreleasePoolPush();
    drainMainQueue();
    objc_autoreleasePoolPop(pool);
  }
}

} // namespace dispatch
