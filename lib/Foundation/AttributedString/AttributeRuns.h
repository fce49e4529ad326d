#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSRange.h>
#include <vector>

namespace foundation {

/// The attributes of a text, as runs of which no two neighbours are equal.
/// They lie on either side of a gap at the last change, so that a series of
/// changes in either direction takes linear time. Reading changes nothing.
class AttributeRuns {
public:
  NSUInteger length() const { return before.length() + after.length(); }

  /// The index must be within the text.
  NSDictionary *at(NSUInteger index, NSRange *range) const;

  /// Puts `length` characters with the same attributes in place of `range`.
  void replace(NSRange range, NSUInteger length, NSDictionary *attributes);

private:
  /// The runs from one end of the text to the gap, measured from that end.
  class Side {
  public:
    NSUInteger length() const { return startOf(runs.size()); }
    NSUInteger lastRunLength() const {
      return runs.empty() ? 0 : length() - startOf(runs.size() - 1);
    }
    NSDictionary *at(NSUInteger distance, NSRange &range) const;
    void push(NSUInteger length, NSDictionary *attributes);
    /// Takes characters from beside the gap, for `other` if there is one.
    void pop(NSUInteger count, Side *other);

  private:
    struct Run {
      NSUInteger end;
      NSDictionary *attributes;
    };
    NSUInteger startOf(size_t run) const { return run ? runs[run - 1].end : 0; }

    std::vector<Run> runs;
  };

  Side before, after;
};

} // namespace foundation
