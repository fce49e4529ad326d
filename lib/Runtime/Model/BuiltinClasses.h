// The class objects that the runtime itself has. Builtins/ fills them in.
#pragma once

#include "Model/Class.h"

#include <Block.h>

// An executable may hold its own copy of each, so they are always reached by
// these exported names.
#define DECLARE_CLASS(variable, name)                                          \
  OBJC_EXPORT objc_class variable##Class asm("OBJC_CLASS_$_" #name);           \
  OBJC_EXPORT objc_class variable##Metaclass asm("OBJC_METACLASS_$_" #name)

DECLARE_CLASS(root, NSObject);
DECLARE_CLASS(protocol, Protocol);
DECLARE_CLASS(block, NSBlock);

/// A program may bring its own blocks runtime, and with it other variables
/// named _NSConcrete...Block, which are then its own to fill in. So that they
/// can be told from an executable's copies of ours, ours start out pointing to
/// this.
INTERNAL char ownBlockClassMark;
