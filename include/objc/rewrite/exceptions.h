// @throw and @finally, and the statements that act when control leaves them.

#ifndef OBJC_REWRITE_EXCEPTIONS_H
#define OBJC_REWRITE_EXCEPTIONS_H

#include <objc/rewrite/arc.h>

extern "C" {
__attribute__((__noreturn__)) void objc_exception_throw(id exception);
__attribute__((__noreturn__)) void objc_exception_rethrow(void);
void objc_end_catch(void);
id objc_retainAutorelease(id obj);
void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *pool);
int objc_sync_enter(id obj);
int objc_sync_exit(id obj);

const unsigned *_objc_uncaughtExceptionCount(void) noexcept;
/// First in a `@catch (...)`, which must not stop a thread from ending.
void _objc_passThreadExit(void);
void *_objc_hideHandlers(void) noexcept;
void *_objc_takeCaughtException(void) noexcept;
void _objc_restoreHandlers(void *hidden, void *taken) noexcept;
}

/// Before the handlers for objects, to which C++ would also give a `nullptr`.
#define OBJC_OBJECTS_ONLY                                                      \
  catch (decltype(nullptr)) {                                                  \
    throw;                                                                     \
  }

/// `@autoreleasepool`. An exception leaves the pool for an outer one to drain.
struct __AtAutoreleasePool {
  OBJC_ARC_INLINE __AtAutoreleasePool()
      : atautoreleasepoolobj(objc_autoreleasePoolPush()) {}
  __AtAutoreleasePool(const __AtAutoreleasePool &) = delete;
  OBJC_ARC_INLINE ~__AtAutoreleasePool() noexcept(false) {
    if (*uncaught == uncaughtAtEntry)
      objc_autoreleasePoolPop(atautoreleasepoolobj);
  }

  void *atautoreleasepoolobj;
  const unsigned *uncaught = _objc_uncaughtExceptionCount();
  unsigned uncaughtAtEntry = *uncaught;
};

namespace objc {

/// `@synchronized`. Under ARC the object is held in a `Strong<id>`.
template <class Holder = id> class Synchronized {
public:
  OBJC_ARC_INLINE explicit Synchronized(const volatile void *locked)
      : object((id)locked) {
    objc_sync_enter(object);
  }
  Synchronized(const Synchronized &) = delete;
  OBJC_ARC_INLINE ~Synchronized() { objc_sync_exit(object); }

private:
  Holder object;
};

/// `@finally`. It keeps an exception in hand after its `catch (...)` has ended,
/// so that every way out of the `@try` can share one body.
///
/// libstdc++ refuses to catch another language's exception, or pthread_exit's,
/// inside a handler. So the thread's handlers are hidden from the end of the
/// `try` block until `begin`.
class Finally {
public:
  /// The first variable of the `try` block.
  class Attempt {
  public:
    OBJC_ARC_INLINE explicit Attempt(Finally &owner) : owner(owner) {}
    Attempt(const Attempt &) = delete;
    OBJC_ARC_INLINE ~Attempt() { owner.hidden = _objc_hideHandlers(); }

  private:
    Finally &owner;
  };

  /// The way out to resume. Each label has its own number from `Goto` up.
  enum : int { FallThrough, Return, Break, Continue, Goto };
  int exit = FallThrough;

  OBJC_ARC_INLINE Finally() {}
  Finally(const Finally &) = delete;
  OBJC_ARC_INLINE ~Finally() {
    if (exception)
      objc_end_catch();
  }

  /// All that the `catch (...)` does.
  OBJC_ARC_INLINE void hold() { exception = _objc_takeCaughtException(); }

  /// Makes the held exception the current one, if there is one.
  OBJC_ARC_INLINE void begin() const {
    if (hidden || exception)
      _objc_restoreHandlers(hidden, exception);
  }

  OBJC_ARC_INLINE void end() const {
    if (exception)
      objc_exception_rethrow();
  }

private:
  void *hidden = nullptr;
  void *exception = nullptr;
};

namespace {

/// Runs a `@finally` after a `return` has made its result in place.
template <class Body> class FinallyGuard {
public:
  FinallyGuard(Finally &owner, Body body) : owner(owner), body(body) {}
  FinallyGuard(const FinallyGuard &) = delete;
  ~FinallyGuard() noexcept(false) {
    if (!hasRun)
      run();
  }

  void run() {
    hasRun = true;
    owner.begin();
    body();
  }

private:
  Finally &owner;
  Body body;
  bool hasRun = false;
};

/// A result that waits for a `@finally`, if a plain variable cannot hold it.
template <class T> class PendingResult {
public:
  PendingResult() {}
  PendingResult(const PendingResult &) = delete;
  ~PendingResult() { clear(); }

  void set(T result) {
    clear();
    box = ::new (Slot{room}) Box{static_cast<T &&>(result)};
  }
  T get() { return static_cast<T &&>(box->result); }

private:
  struct Box {
    T result;
  };

  void clear() {
    if (box)
      box->~Box();
    box = nullptr;
  }

  alignas(Box) unsigned char room[sizeof(Box)];
  Box *box = nullptr;
};

} // namespace

} // namespace objc

#endif
