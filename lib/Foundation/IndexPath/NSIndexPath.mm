#import "Base/Coding.h"
#import "Base/Varints.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexPath.h>
#import <Foundation/NSString.h>

using namespace foundation;

@implementation NSIndexPath {
  std::vector<NSUInteger> _indexes;
}

+ (instancetype)indexPathWithIndex:(NSUInteger)index {
  return [[self alloc] initWithIndex:index];
}

+ (instancetype)indexPathWithIndexes:(const NSUInteger[])indexes
                              length:(NSUInteger)length {
  return [[self alloc] initWithIndexes:indexes length:length];
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexes:&index length:1];
}

- (instancetype)initWithIndexes:(const NSUInteger[])indexes
                         length:(NSUInteger)length {
  if (length && !indexes)
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"NULL argument");
  if ((self = [super init]))
    _indexes.assign(indexes, indexes + length);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSUInteger)length {
  return _indexes.size();
}

- (NSUInteger)indexAtPosition:(NSUInteger)position {
  return position < _indexes.size() ? _indexes[position]
                                    : NSUInteger(NSNotFound);
}

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)positions {
  requireRange(self, _cmd, positions, _indexes.size());
  std::copy(_indexes.begin() + positions.location,
            _indexes.begin() + NSMaxRange(positions), indexes);
}

- (void)getIndexes:(NSUInteger *)indexes {
  [self getIndexes:indexes range:NSMakeRange(0, _indexes.size())];
}

- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index {
  std::vector<NSUInteger> longer = _indexes;
  longer.push_back(index);
  return [[self class] indexPathWithIndexes:longer.data() length:longer.size()];
}

- (NSIndexPath *)indexPathByRemovingLastIndex {
  if (_indexes.empty())
    return self;
  return [[self class] indexPathWithIndexes:_indexes.data()
                                     length:_indexes.size() - 1];
}

- (NSComparisonResult)compare:(NSIndexPath *)other {
  requireArgument(self, _cmd, other, "argument");
  return NSComparisonResult((other->_indexes < _indexes) -
                            (_indexes < other->_indexes));
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSIndexPath class]] &&
         _indexes == static_cast<NSIndexPath *>(other)->_indexes;
}

- (NSUInteger)hash {
  NSUInteger hash = _indexes.size();
  for (NSUInteger index : _indexes)
    hash = hash * 1000003 + index;
  return hash;
}

- (NSString *)description {
  NSMutableString *path = [NSMutableString string];
  for (NSUInteger index : _indexes)
    [path appendFormat:path.length ? @" - %lu" : @"%lu", index];
  return [NSString stringWithFormat:@"%@ {length = %lu, path = %@}",
                                    [super description], self.length, path];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:_indexes.size() forKey:@"NSIndexPathLength"];
  if (_indexes.size() == 1) {
    [coder encodeInteger:_indexes[0] forKey:@"NSIndexPathValue"];
  } else if (!_indexes.empty()) {
    NSMutableData *data = [NSMutableData data];
    for (NSUInteger index : _indexes)
      appendVarint(data, index);
    [coder encodeObject:data forKey:@"NSIndexPathData"];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger length = [coder decodeIntegerForKey:@"NSIndexPathLength"];
  if (length == 1)
    return [self initWithIndex:[coder decodeIntegerForKey:@"NSIndexPathValue"]];
  NSData *data = decodeChecked(coder, [NSData class], @"NSIndexPathData");
  std::vector<NSUInteger> indexes;
  if (!readVarints(data, indexes) || indexes.size() != length)
    return failDecoding(coder, @"an index path does not have its length");
  return [self initWithIndexes:indexes.data() length:length];
}

@end
