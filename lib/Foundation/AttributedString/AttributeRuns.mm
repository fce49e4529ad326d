#import "AttributedString/AttributeRuns.h"

#include <algorithm>

namespace foundation {

NSDictionary *AttributeRuns::Side::at(NSUInteger distance,
                                      NSRange &range) const {
  auto run =
      std::partition_point(runs.begin(), runs.end(), [&](const Run &candidate) {
        return candidate.end <= distance;
      });
  NSUInteger start = startOf(run - runs.begin());
  range = NSMakeRange(start, run->end - start);
  return run->attributes;
}

void AttributeRuns::Side::push(NSUInteger count, NSDictionary *attributes) {
  if (!count)
    return;
  if (!runs.empty() && [runs.back().attributes isEqual:attributes])
    runs.back().end += count;
  else
    runs.push_back({length() + count, attributes});
}

void AttributeRuns::Side::pop(NSUInteger count, Side *other) {
  while (count) {
    NSUInteger taken = std::min(count, lastRunLength());
    if (other)
      other->push(taken, runs.back().attributes);
    runs.back().end -= taken;
    if (!lastRunLength())
      runs.pop_back();
    count -= taken;
  }
}

NSDictionary *AttributeRuns::at(NSUInteger index, NSRange *range) const {
  NSRange found;
  NSDictionary *attributes;
  if (index < before.length()) {
    attributes = before.at(index, found);
  } else {
    attributes = after.at(length() - 1 - index, found);
    found.location = length() - NSMaxRange(found);
  }
  if (range)
    *range = found;
  return attributes;
}

void AttributeRuns::replace(NSRange range, NSUInteger length,
                            NSDictionary *attributes) {
  if (range.location < before.length())
    before.pop(before.length() - range.location, &after);
  else
    after.pop(range.location - before.length(), &before);
  after.pop(range.length, nullptr);
  before.push(length, attributes);
  // The next run may be equal to the new one.
  after.pop(after.lastRunLength(), &before);
}

} // namespace foundation
