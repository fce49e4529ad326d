// fork() copies only the calling thread, so it must hold every lock.
#include "Loader/Fork.h"

#include "Dispatch/Initialize.h"
#include "Model/Selectors.h"
#include "Model/SideTable.h"
#include "Objects/Accessors.h"
#include "Objects/Associations.h"
#include "Objects/Sync.h"

static void stepMutex(Mutex &mutex, ForkStep step) UNCHECKED_LOCKING {
  step == ForkStep::Lock ? mutex.lock() : mutex.unlock();
}

/// This is the lock order: a thread that holds one takes only later ones.
template <ForkStep Step> static void stepAllLocks() {
  // These three are held around a retain, which may be a message.
  propertyLocksAtFork(Step);
  associationTablesAtFork(Step);
  SideTables().atFork(Step, &SideTable::weakLock);

  stepMutex(runtimeLock, Step);
  stepMutex(selectorLock, Step);
  monitorTablesAtFork(Step);
  SideTables().atFork(Step, &SideTable::slock);
}

static void resumeInChild() {
  stepAllLocks<ForkStep::Unlock>();
  abandonOtherThreadsInitializers();
}

void installForkHandlers() {
  pthread_atfork(stepAllLocks<ForkStep::Lock>, stepAllLocks<ForkStep::Unlock>,
                 resumeInChild);
}
