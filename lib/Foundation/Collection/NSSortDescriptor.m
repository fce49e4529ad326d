#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSSortDescriptor.h>
#import <objc/message.h>

@implementation NSSortDescriptor {
  /// Set when there is no selector.
  NSComparator _block;
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending {
  return [[self alloc] initWithKey:key ascending:ascending];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                             selector:(SEL)selector {
  return [[self alloc] initWithKey:key ascending:ascending selector:selector];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator {
  return [[self alloc] initWithKey:key
                         ascending:ascending
                        comparator:comparator];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
  return [self initWithKey:key ascending:ascending selector:NULL];
}

- (instancetype)initWithKey:(NSString *)key
                  ascending:(BOOL)ascending
                   selector:(SEL)selector {
  if ((self = [super init])) {
    _key = [key copy];
    _ascending = ascending;
    _selector = selector ? selector : @selector(compare:);
  }
  return self;
}

- (instancetype)initWithKey:(NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)comparator {
  if ((self = [self initWithKey:key ascending:ascending]) && comparator) {
    _selector = NULL;
    _block = comparator;
  }
  return self;
}

static NSComparisonResult compareBySelector(SEL selector, id first, id second) {
  return ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(first, selector,
                                                             second);
}

- (NSComparator)comparator {
  if (_block)
    return _block;
  SEL selector = _selector;
  return ^(id first, id second) {
    return compareBySelector(selector, first, second);
  };
}

- (id)reversedSortDescriptor {
  if (_block)
    return [self.class sortDescriptorWithKey:_key
                                   ascending:!_ascending
                                  comparator:_block];
  return [self.class sortDescriptorWithKey:_key
                                 ascending:!_ascending
                                  selector:_selector];
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
  id a = _key ? [first valueForKeyPath:_key] : first;
  id b = _key ? [second valueForKeyPath:_key] : second;
  NSInteger order = !a || !b ? (a != nil) - (b != nil)
                    : _block ? _block(a, b)
                             : compareBySelector(_selector, a, b);
  return (NSComparisonResult)(_ascending ? order : -order);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSUInteger)hash {
  return _key.hash;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSSortDescriptor class]])
    return NO;
  NSSortDescriptor *other = object;
  return (_key == other->_key || [_key isEqual:other->_key]) &&
         !_ascending == !other->_ascending && _selector == other->_selector &&
         _block == other->_block;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"(%@, %s, NO, %s)", _key,
                                    _ascending ? "ascending" : "descending",
                                    _block ? "BLOCK" : sel_getName(_selector)];
}

@end

static NSComparator comparatorFor(NSArray<NSSortDescriptor *> *descriptors) {
  return ^NSComparisonResult(id first, id second) {
    @autoreleasepool {
      for (NSSortDescriptor *descriptor in descriptors) {
        NSComparisonResult order = [descriptor compareObject:first
                                                    toObject:second];
        if (order != NSOrderedSame)
          return order;
      }
    }
    return NSOrderedSame;
  };
}

@implementation NSArray (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return [self sortedArrayUsingComparator:comparatorFor(descriptors)];
}
@end

@implementation NSMutableArray (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
  [self sortUsingComparator:comparatorFor(descriptors)];
}
@end

@implementation NSSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return [self.allObjects sortedArrayUsingDescriptors:descriptors];
}
@end

@implementation NSOrderedSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return [self.array sortedArrayUsingDescriptors:descriptors];
}
@end

@implementation NSMutableOrderedSet (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
  [self sortUsingComparator:comparatorFor(descriptors)];
}
@end
