// NSIndexSet's storage and queries, and NSMutableIndexSet.

#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>
#include <algorithm>
#include <vector>

namespace {

/// Indexes as sorted ranges, none of them empty or touching another.
class Ranges {
public:
  NSUInteger indexCount() const { return total; }
  size_t size() const { return ranges.size(); }
  NSRange operator[](size_t position) const { return ranges[position]; }

  /// The position of the first range with an index of at least `index`.
  size_t firstReaching(NSUInteger index) const {
    return std::partition_point(
               ranges.begin(), ranges.end(),
               [index](NSRange range) { return NSMaxRange(range) <= index; }) -
           ranges.begin();
  }

  /// How many ranges start before `index`.
  size_t countBefore(NSUInteger index) const {
    return std::partition_point(
               ranges.begin(), ranges.end(),
               [index](NSRange range) { return range.location < index; }) -
           ranges.begin();
  }

  void add(NSRange range) {
    if (!range.length)
      return;
    size_t first = firstReaching(range.location ? range.location - 1 : 0);
    size_t last = countBefore(NSMaxRange(range) + 1);
    if (first < last)
      range =
          NSUnionRange(range, NSUnionRange(ranges[first], ranges[last - 1]));
    splice(first, last, {range});
  }

  void remove(NSRange range) {
    size_t first = firstReaching(range.location),
           last = countBefore(end(range));
    if (!range.length || first >= last)
      return;
    splice(first, last,
           {between(ranges[first].location, range.location),
            between(end(range), NSMaxRange(ranges[last - 1]))});
  }

  /// Moves the indexes from `start` on, dropping those that they pass over.
  void shift(NSUInteger start, NSInteger delta) {
    if (delta < 0) {
      NSUInteger distance = -NSUInteger(delta);
      remove(start >= distance ? between(start - distance, start)
                               : NSMakeRange(0, distance));
    }
    std::vector<NSRange> moved(ranges.begin() + firstReaching(start),
                               ranges.end());
    remove(between(start, NSNotFound));
    for (NSRange range : moved)
      add(between(std::max(range.location, start) + delta,
                  NSMaxRange(range) + delta));
  }

  /// NSMaxRange, for ranges that may run past the last possible index.
  static NSUInteger end(NSRange range) {
    return range.length > NSUIntegerMax - range.location ? NSUIntegerMax
                                                         : NSMaxRange(range);
  }

  static NSRange between(NSUInteger begin, NSUInteger end) {
    return NSMakeRange(begin, end > begin ? end - begin : 0);
  }

  /// The part of a stored range that lies within `bounds`.
  NSRange clipped(size_t position, NSRange bounds) const {
    return between(std::max(ranges[position].location, bounds.location),
                   std::min(NSMaxRange(ranges[position]), end(bounds)));
  }

private:
  /// Reuses the slots that it can, so that most changes move nothing.
  void splice(size_t first, size_t last,
              std::initializer_list<NSRange> replacements) {
    for (size_t i = first; i < last; i++)
      total -= ranges[i].length;
    for (NSRange range : replacements) {
      if (!range.length)
        continue;
      total += range.length;
      if (first == last)
        ranges.insert(ranges.begin() + last++, range);
      ranges[first++] = range;
    }
    ranges.erase(ranges.begin() + first, ranges.begin() + last);
  }

  std::vector<NSRange> ranges;
  NSUInteger total = 0;
};

constexpr NSRange everyIndex = {0, NSNotFound};

void requireValidIndexes(id set, SEL method, NSRange range) {
  if (range.length && Ranges::end(range) > NSNotFound)
    raiseInMethod(
        NSRangeException, set, method,
        @"Range {%lu, %lu} exceeds maximum index value of NSNotFound - 1",
        range.location, range.length);
}

} // namespace

@interface NSIndexSet () {
@protected
  Ranges _ranges;
}
@end

@implementation NSIndexSet

+ (instancetype)indexSet {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index {
  return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
  return [[[self alloc] initWithIndexesInRange:range] autorelease];
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
  requireValidIndexes(self, _cmd, range);
  if ((self = [super init]))
    _ranges.add(range);
  return self;
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other {
  if ((self = [super init]) && other)
    _ranges = other->_ranges;
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSUInteger)count {
  return _ranges.indexCount();
}

- (NSUInteger)firstIndex {
  return [self indexGreaterThanOrEqualToIndex:0];
}

- (NSUInteger)lastIndex {
  return [self indexLessThanIndex:NSNotFound];
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
  return index < NSNotFound ? [self indexGreaterThanOrEqualToIndex:index + 1]
                            : NSUInteger(NSNotFound);
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
  size_t before = _ranges.countBefore(index);
  return before ? std::min(NSMaxRange(_ranges[before - 1]), index) - 1
                : NSUInteger(NSNotFound);
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
  size_t position = _ranges.firstReaching(index);
  return position < _ranges.size() ? std::max(_ranges[position].location, index)
                                   : NSUInteger(NSNotFound);
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
  return [self indexLessThanIndex:Ranges::end(NSMakeRange(index, 1))];
}

- (NSUInteger)getIndexes:(NSUInteger *)buffer
                maxCount:(NSUInteger)capacity
            inIndexRange:(NSRangePointer)range {
  NSRange rest = range ? *range : everyIndex;
  NSUInteger count = 0,
             end = std::min<NSUInteger>(Ranges::end(rest), NSNotFound);
  for (NSUInteger index = [self indexGreaterThanOrEqualToIndex:rest.location];
       index < end && count < capacity; index = [self
                                            indexGreaterThanIndex:index])
    buffer[count++] = index;
  if (range && count)
    *range = Ranges::between(buffer[count - 1] + 1, Ranges::end(rest));
  return count;
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range {
  __block NSUInteger count = 0;
  [self enumerateRangesInRange:range
                       options:0
                    usingBlock:^(NSRange part, BOOL *) {
                      count += part.length;
                    }];
  return count;
}

- (BOOL)containsIndex:(NSUInteger)index {
  return [self containsIndexesInRange:NSMakeRange(index, 1)];
}

- (BOOL)containsIndexesInRange:(NSRange)range {
  size_t position = _ranges.firstReaching(range.location);
  return range.length && position < _ranges.size() &&
         _ranges.clipped(position, range).length == range.length;
}

- (BOOL)containsIndexes:(NSIndexSet *)other {
  for (size_t i = 0; other && i < other->_ranges.size(); i++)
    if (![self containsIndexesInRange:other->_ranges[i]])
      return NO;
  return YES;
}

- (BOOL)intersectsIndexesInRange:(NSRange)range {
  size_t position = _ranges.firstReaching(range.location);
  return position < _ranges.size() && _ranges.clipped(position, range).length;
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other {
  return other && other.count == self.count && [self containsIndexes:other];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSIndexSet class]] &&
         [self isEqualToIndexSet:other];
}

- (NSUInteger)hash {
  return self.count + self.firstIndex + self.lastIndex;
}

- (void)enumerateRangesUsingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  [self enumerateRangesWithOptions:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  [self enumerateRangesInRange:everyIndex options:options usingBlock:block];
}

// Each step searches afresh, so the block may change the set.
- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  requireArgument(self, _cmd, block, "block");
  bool reverse = options & NSEnumerationReverse;
  for (BOOL stop = NO; !stop && [self intersectsIndexesInRange:range];) {
    NSUInteger end = Ranges::end(range);
    NSRange part =
        _ranges.clipped(reverse ? _ranges.countBefore(end) - 1
                                : _ranges.firstReaching(range.location),
                        range);
    range = reverse ? Ranges::between(range.location, part.location)
                    : Ranges::between(NSMaxRange(part), end);
    block(part, &stop);
  }
}

- (NSString *)description {
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"<%@: %p>", self.class, self];
  if (!self.count)
    return [text stringByAppendingString:@"(no indexes)"];
  [text appendFormat:@"[number of indexes: %lu (in %zu ranges), indexes: (",
                     self.count, _ranges.size()];
  for (size_t i = 0; i < _ranges.size(); i++) {
    [text appendFormat:@"%s%lu", i ? " " : "", _ranges[i].location];
    if (_ranges[i].length > 1)
      [text appendFormat:@"-%lu", NSMaxRange(_ranges[i]) - 1];
  }
  return [text stringByAppendingString:@")]"];
}

@end

@implementation NSMutableIndexSet

- (id)copyWithZone:(NSZone *)zone {
  return [[NSIndexSet alloc] initWithIndexSet:self];
}

- (void)addIndex:(NSUInteger)index {
  [self addIndexesInRange:NSMakeRange(index, 1)];
}

- (void)addIndexes:(NSIndexSet *)other {
  [other enumerateRangesUsingBlock:^(NSRange range, BOOL *) {
    [self addIndexesInRange:range];
  }];
}

- (void)addIndexesInRange:(NSRange)range {
  requireValidIndexes(self, _cmd, range);
  _ranges.add(range);
}

- (void)removeIndex:(NSUInteger)index {
  [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexes:(NSIndexSet *)other {
  [other enumerateRangesWithOptions:NSEnumerationReverse
                         usingBlock:^(NSRange range, BOOL *) {
                           [self removeIndexesInRange:range];
                         }];
}

- (void)removeIndexesInRange:(NSRange)range {
  _ranges.remove(range);
}

- (void)removeAllIndexes {
  _ranges = Ranges();
}

- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta {
  if (delta > 0 && self.count && self.lastIndex >= index)
    requireValidIndexes(self, _cmd, NSMakeRange(self.lastIndex + delta, 1));
  _ranges.shift(index, delta);
}

@end
