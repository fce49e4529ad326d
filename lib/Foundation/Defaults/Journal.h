// The changes to a domain that its property list does not hold yet.
//
// A journal is a run of records. Each is a length in four bytes, lowest first;
// the same bytes with every bit inverted; and a binary property list of that
// length. The list is [key, value] to set, [key] to remove, or [dictionary] to
// replace everything.
#pragma once

#import <Foundation/NSDictionary.h>
#include <string>

namespace foundation {

/// Empty if `change` is no property list.
std::string recordOf(NSArray *change);

struct Replay {
  /// The bytes of the whole, sound records at the start.
  size_t length = 0;
  /// Whether what follows is more than a record that was cut short.
  bool damaged = false;
};

Replay replay(std::string_view journal, NSMutableDictionary *values);

} // namespace foundation
