#pragma once

#import <Foundation/NSObject.h>
#include <atomic>
#include <memory>

namespace foundation {

/// Counts the living entries of a weak table without looking at them. A weak
/// reference does not say when it is cleared, but an associated object is
/// released with its owner, on whichever thread that is.
class Census {
public:
  struct Life;
  using Ticket = std::shared_ptr<Life>;

  NSUInteger size() const { return *living; }

  /// Counts one entry, until either object is freed. They may be nil.
  Ticket enrol(id first, id second);
  /// Stops counting it. The objects are those of them that are still alive.
  static void withdraw(Ticket &ticket, id first, id second);

private:
  std::shared_ptr<std::atomic<NSUInteger>> living =
      std::make_shared<std::atomic<NSUInteger>>();
};

} // namespace foundation
