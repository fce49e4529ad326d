#pragma once

/// The methods of a class whose instances are never counted or freed, so that
/// threads can share them without contention. For files without ARC.
// clang-format off
#define IMMORTAL_OBJECT_METHODS                                                \
  - (instancetype)retain { return self; }                                      \
  - (oneway void)release {}                                                    \
  - (instancetype)autorelease { return self; }                                 \
  - (NSUInteger)retainCount { return NSUIntegerMax; }                          \
  - (BOOL)allowsWeakReference { return YES; }                                  \
  - (BOOL)retainWeakReference { return YES; }
// clang-format on
