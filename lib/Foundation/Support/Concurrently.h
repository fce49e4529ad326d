// Spreading a collection's work over the processors.
#pragma once

#import <Foundation/NSObjCRuntime.h>
#include <dispatch/dispatch.h>

/// From the dispatch library: whether libdispatch can be loaded.
FOUNDATION_EXPORT bool objc_dispatch_is_available(void);

/// Calls `block` with each number below `count`, until a call sets `*stop`, and
/// gives whether one did. Without libdispatch, all calls are on this thread.
NS_INLINE BOOL visitConcurrently(NSUInteger count,
                                 NS_NOESCAPE void (^block)(NSUInteger index,
                                                           BOOL *stop)) {
  BOOL stopped = NO, *shared = &stopped;
  // Enough to share uneven work, and few enough to cost nothing.
  NSUInteger parts = MIN(count, (NSUInteger)256);
  void (^visitPart)(size_t) = ^(size_t part) {
    BOOL stop = NO;
    for (NSUInteger i = count * part / parts;
         i < count * (part + 1) / parts &&
         !__atomic_load_n(shared, __ATOMIC_RELAXED);
         i++) {
      block(i, &stop);
      if (stop)
        __atomic_store_n(shared, YES, __ATOMIC_RELAXED);
    }
  };
  if (parts > 1 && objc_dispatch_is_available())
    dispatch_apply(parts, DISPATCH_APPLY_AUTO, visitPart);
  else
    for (NSUInteger part = 0; part < parts; part++)
      visitPart(part);
  return stopped;
}
