// +initialize: once for each class, superclasses first.
//
// The thread that runs it may use the class meanwhile; other threads wait.
// Nothing is cached until it is over, so every send comes through here.
#include "Dispatch/Initialize.h"

#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Lookup.h"
#include "Model/Trace.h"

static pthread_cond_t classInitialized = PTHREAD_COND_INITIALIZER;
/// The classes that are being initialized, and by which thread.
static PointerMap<pthread_t> unfinished GUARDED_BY(runtimeLock);
/// Those of them whose thread a fork has left behind.
static PointerSet abandoned GUARDED_BY(runtimeLock);

/// A subclass that its superclass's +initialize used stays closed to other
/// threads until that one has returned too.
static void publishIfComplete(Class cls) REQUIRES(runtimeLock) {
  Class superclass = cls->getSuperclass();
  if (!cls->hasInfo(RW_INITIALIZE_RETURNED) || cls->isInitialized() ||
      (superclass && !superclass->isInitialized()))
    return;
  unfinished.erase(cls);
  for (Class half : {cls, cls->ISA()}) {
    half->changeInfo(RW_INITIALIZED, RW_INITIALIZING);
    updateFastPaths(half);
  }
  for (Class child = cls->data()->firstSubclass; child;
       child = child->data()->nextSiblingClass)
    publishIfComplete(child);
}

/// Returns whether this thread is to send +initialize.
static bool claimOrWait(Class cls) {
  Guard guard(runtimeLock);
  if (!cls->hasInfo(RW_INITIALIZING | RW_INITIALIZED)) {
    unfinished[cls] = pthread_self();
    for (Class half : {cls, cls->ISA()})
      half->setInfo(RW_INITIALIZING);
    return true;
  }
  if (pthread_t *thread = unfinished.find(cls);
      thread && *thread == pthread_self())
    return false;
  while (!cls->isInitialized()) {
    if (abandoned.find(cls))
      _objc_fatal(
          "+[%s initialize] was in progress in another thread when fork() was "
          "called. The child process can neither finish it nor safely do "
          "without it.",
          cls->name());
    runtimeLock.wait(classInitialized);
  }
  return false;
}

void abandonOtherThreadsInitializers() {
  Guard guard(runtimeLock);
  classInitialized = PTHREAD_COND_INITIALIZER;
  unfinished.forEach([](void *cls, pthread_t thread) UNCHECKED_LOCKING {
    if (thread != pthread_self())
      abandoned[cls];
  });
}

static void callInitialize(Class cls) {
  IMP imp = findImp(cls->ISA(), SELECTOR(initialize));
  if (!imp)
    return;
  TRACE(Load, cls, "load: +[%s initialize]", cls->name());
  PRINT_IF(printInitializing,
           "INITIALIZE: thread %#lx: calling +[%s initialize]", pthread_self(),
           cls->name());
  callImp<void>(imp, cls, SELECTOR(initialize));
}

void initializeClass(Class cls) {
  if (cls->isInitialized())
    return;
  cls = realized(cls)->data()->nonMetaClass;
  if (Class superclass = cls->getSuperclass())
    initializeClass(superclass);
  if (!claimOrWait(cls))
    return;

  ScopeExit finish([cls] {
    Guard guard(runtimeLock);
    cls->setInfo(RW_INITIALIZE_RETURNED);
    publishIfComplete(cls);
    pthread_cond_broadcast(&classInitialized);
  });
  callInitialize(cls);
}
