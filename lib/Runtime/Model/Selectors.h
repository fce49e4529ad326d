// A selector is the address of the one copy of its name. The copies are 16-byte
// aligned and close together, so the address is its own hash.
#pragma once

#include "Support/Locks.h"

constexpr size_t SelectorAlignment = 16;

// The selectors that the runtime itself uses.
#define BUILTIN_SELECTORS(X)                                                   \
  X(alloc, "alloc")                                                            \
  X(allocWithZone, "allocWithZone:")                                           \
  X(init, "init")                                                              \
  X(dealloc, "dealloc")                                                        \
  X(new_, "new")                                                               \
  X(retain, "retain")                                                          \
  X(release, "release")                                                        \
  X(autorelease, "autorelease")                                                \
  X(retainCount, "retainCount")                                                \
  X(allowsWeakReference, "allowsWeakReference")                                \
  X(retainWeakReference, "retainWeakReference")                                \
  X(self, "self")                                                              \
  X(class_, "class")                                                           \
  X(isKindOfClass, "isKindOfClass:")                                           \
  X(respondsToSelector, "respondsToSelector:")                                 \
  X(copy, "copy")                                                              \
  X(copyWithZone, "copyWithZone:")                                             \
  X(mutableCopyWithZone, "mutableCopyWithZone:")                               \
  X(description, "description")                                                \
  X(load, "load")                                                              \
  X(initialize, "initialize")                                                  \
  X(resolveInstanceMethod, "resolveInstanceMethod:")                           \
  X(resolveClassMethod, "resolveClassMethod:")                                 \
  X(forwardingTargetForSelector, "forwardingTargetForSelector:")               \
  X(doesNotRecognizeSelector, "doesNotRecognizeSelector:")                     \
  X(selector, "selector")                                                      \
  X(cxx_construct, ".cxx_construct")                                           \
  X(cxx_destruct, ".cxx_destruct")

struct BuiltinSelectors {
#define DECLARE_SELECTOR(member, text)                                         \
  alignas(SelectorAlignment) char member[sizeof(text)] = text;
  BUILTIN_SELECTORS(DECLARE_SELECTOR)
#undef DECLARE_SELECTOR
};

INTERNAL BuiltinSelectors builtinSelectors;

#define SELECTOR(member) reinterpret_cast<SEL>(builtinSelectors.member)

INTERNAL Mutex selectorLock;

/// Turns a compiler's pointer to a name into the selector.
void uniqueSelector(SEL &reference) REQUIRES(selectorLock);
