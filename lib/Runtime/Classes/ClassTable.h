// Classes by name. The table is filled on the first search, so a program that
// never asks for a class by name pays nothing for having many.
#pragma once

#include "Model/Class.h"

/// An image's class list, which may hold nulls.
void addCompiledClasses(std::span<Class> classes) REQUIRES(runtimeLock);

void addNamedClass(Class cls) REQUIRES(runtimeLock);
void removeNamedClass(Class cls) REQUIRES(runtimeLock);
/// The result may be unrealized.
Class findNamedClass(const char *name) REQUIRES(runtimeLock);

/// For a compiled metaclass, which has no pointer to its class until realized.
Class findClassOfMetaclass(Class meta) REQUIRES(runtimeLock);

/// Whether it descends from a weakly linked class that is not there.
bool isMissingSuperclass(Class cls);
