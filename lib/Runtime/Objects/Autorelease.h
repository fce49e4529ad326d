// Autorelease pools, and the handoff that lets a result skip them. All of it is
// private to a thread, so nothing needs a lock.
#pragma once

#include "Model/Object.h"
#include "Model/PoolPage.h"

struct ThreadPool {
  /// Never null: a thread with no page has one that is always full.
  AutoreleasePoolPage *hotPage;
  bool drainsAtExit;

  /// A result that is on its way to the caller. Only the next call that the
  /// code at `parkedReturnAddress` makes can claim it. Until then it counts as
  /// autoreleased, and joins the pool before anything else can change the pool.
  id parked;
  uintptr_t parkedReturnAddress;
};

INTERNAL constinit thread_local ThreadPool threadPool;

/// Hides the parked result from code that runs between the callee's last
/// statement and its return, such as a local variable's dealloc.
class HandoffSetAside {
public:
  HandoffSetAside();
  HandoffSetAside(const HandoffSetAside &) = delete;
  HandoffSetAside &operator=(const HandoffSetAside &) = delete;
  ~HandoffSetAside();

private:
  id parked;
  uintptr_t returnAddress;
};
