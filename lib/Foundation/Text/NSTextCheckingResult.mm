#import "Support/Raise.h"
#import "Text/Patterns.h"
#include <vector>

@implementation NSTextCheckingResult {
  std::vector<NSRange> _ranges;
}

+ (NSTextCheckingResult *)
    regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                        count:(NSUInteger)count
                            regularExpression:
                                (NSRegularExpression *)regularExpression {
  if (count == 0)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"must have at least one range");
  NSTextCheckingResult *result = [[NSTextCheckingResult alloc] init];
  result->_ranges.assign(ranges, ranges + count);
  result->_regularExpression = regularExpression;
  return result;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSTextCheckingType)resultType {
  return NSTextCheckingTypeRegularExpression;
}

- (NSRange)range {
  return [self rangeAtIndex:0];
}

- (NSUInteger)numberOfRanges {
  return _ranges.size();
}

- (NSRange)rangeAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _ranges.size());
  return _ranges[index];
}

- (NSRange)rangeWithName:(NSString *)name {
  NSUInteger number = [_regularExpression _numberOfGroupNamed:name];
  return number < _ranges.size() ? _ranges[number] : NSMakeRange(NSNotFound, 0);
}

- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset {
  std::vector<NSRange> ranges = _ranges;
  for (NSRange &range : ranges) {
    if (range.location == NSNotFound)
      continue;
    range.location += offset;
    if (range.location >= NSNotFound)
      raiseInMethod(NSInvalidArgumentException, self, _cmd,
                    @"offset %ld moves a range out of the string", offset);
  }
  return [NSTextCheckingResult
      regularExpressionCheckingResultWithRanges:ranges.data()
                                          count:ranges.size()
                              regularExpression:_regularExpression];
}

@end
