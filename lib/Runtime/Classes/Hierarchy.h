// The tree of realized classes, and what must follow when methods change in it.
#pragma once

#include "Model/Class.h"

void addToHierarchy(Class cls) REQUIRES(runtimeLock);
void removeFromHierarchy(Class cls) REQUIRES(runtimeLock);
void reparent(Class cls, Class superclass) REQUIRES(runtimeLock);
/// Whether a realized class or metaclass is at this address.
bool isInHierarchy(const void *address) REQUIRES(runtimeLock);

Method findOwnMethod(Class cls, SEL sel) REQUIRES(runtimeLock);
Method findMethod(Class cls, SEL sel) REQUIRES(runtimeLock);

// These bring the caches and flags of `cls` and its subclasses up to date. Nil
// stands for every class.
void methodChanged(Class cls, SEL sel) REQUIRES(runtimeLock);
void allMethodsChanged(Class cls) REQUIRES(runtimeLock);

// FastPaths.cpp

/// Set by instrumentObjcMessageSends.
INTERNAL bool objcMsgLogEnabled GUARDED_BY(runtimeLock);

/// Takes this root class's present methods as the defaults that may be skipped.
void recordDefaultMethods(Class root) REQUIRES(runtimeLock);
bool affectsFastPaths(SEL sel);
/// Derives one class's flags and fast instance size. Superclasses go first.
void updateFastPaths(Class cls) REQUIRES(runtimeLock);
