// The end of an object. These run user code, so no lock may be held.
#pragma once

#include "Model/Object.h"

/// Releases and destroys the ivars of `cls`, then those of its superclasses.
void object_cxxDestructFromClass(id obj, Class cls);

/// Releases the associated objects, and sets the weak references to nil.
void removeReferencesTo(id obj);

// Zombies.cpp

/// Keeps a destroyed object's memory, so that a late message can be reported.
void turnIntoZombie(id obj);
