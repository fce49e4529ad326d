// From a class and a selector to an implementation. No function here may be
// called with runtimeLock held: each may take it.
#pragma once

#include "Dispatch/Calls.h"
#include "Model/Class.h"
#include "Model/Selectors.h"

/// The method that the class has now, or null. Runs no user code.
IMP findImp(Class cls, SEL sel) EXCLUDES(runtimeLock);

/// The same, for a call that the log of messages should show.
IMP findImpToSend(Class cls, SEL sel) EXCLUDES(runtimeLock);

/// Offers a missing method to +resolveInstanceMethod: or +resolveClassMethod:.
void resolveMethod(Class cls, SEL sel) EXCLUDES(runtimeLock);

/// For a send: it may run +initialize. Null means that it is to be forwarded.
extern "C" IMP lookUpImpOrForward(id self, SEL sel, Class cls);
