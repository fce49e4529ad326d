#pragma once

#import <Foundation/NSString.h>
#include <vector>

namespace foundation {

/// One thing that the value at a key path hangs on.
struct PathStep {
  id object;
  /// One key, or for a delegated step all that is left of a path.
  NSString *key;
  /// The object has an -addObserver:... of its own, and has to be asked.
  bool isDelegated;
  /// The key's value is the value at the path itself.
  bool isLast;
};

/// The steps of the path, and of each path that they depend on, once each.
/// Calls getters, and raises if they do.
std::vector<PathStep> stepsOfPath(id object, NSString *keyPath);

} // namespace foundation
