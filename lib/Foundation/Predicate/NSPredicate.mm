// The abstract predicate, and all its kinds but comparisons.

#import "Predicate/Parser.h"
#import "Predicate/Tree.h"

using namespace foundation;

typedef BOOL (^PredicateBlock)(id, NSDictionary<NSString *, id> *);

@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSPredicate
@end

/// Detail: the block.
@interface NSBlockPredicate : NSPredicate
@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSPredicate *predicate = [self predicateWithFormat:format
                                           arguments:arguments];
  va_end(arguments);
  return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format
                       argumentArray:(NSArray *)arguments {
  return parseFormat(format, arguments, [NSPredicate class]);
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format
                           arguments:(va_list)arguments {
  return parseFormat(format, arguments, [NSPredicate class]);
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
  static NSPredicate *const always = [NSTruePredicate new],
                            *const never = [NSFalsePredicate new];
  return value ? always : never;
}

+ (NSPredicate *)predicateWithBlock:(PredicateBlock)block {
  requireArgument(self, _cmd, block, "block");
  NSPredicate *predicate = [NSBlockPredicate new];
  predicate->_tree.set([block copy], nil);
  return predicate;
}

- (NSString *)predicateFormat {
  return [super description];
}

- (NSString *)description {
  return self.predicateFormat;
}

- (BOOL)evaluateWithObject:(id)object {
  return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  raiseAbstractMethod(self, _cmd);
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  return self;
}

- (id)_substituting:(NSDictionary *)variables {
  return [self predicateWithSubstitutionVariables:variables];
}

- (Tree *)_tree {
  return &_tree;
}

- (void)allowEvaluation {
  _tree.unlock();
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)object {
  NSPredicate *other = object;
  return other == self || (other.class == self.class && other->_tree == _tree);
}

- (NSUInteger)hash {
  return _tree.hash();
}

@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  return YES;
}

- (NSString *)predicateFormat {
  return @"TRUEPREDICATE";
}

@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  return NO;
}

- (NSString *)predicateFormat {
  return @"FALSEPREDICATE";
}

@end

@implementation NSBlockPredicate

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  PredicateBlock block = _tree.detail;
  return block(object, bindings);
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  NSDictionary *fixed = [variables copy];
  return (
      id)[NSPredicate predicateWithBlock:^(id object, NSDictionary *bindings) {
    NSMutableDictionary *all =
        [NSMutableDictionary dictionaryWithDictionary:bindings];
    [all addEntriesFromDictionary:fixed];
    return [self evaluateWithObject:object substitutionVariables:all];
  }];
}

- (NSString *)predicateFormat {
  return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _tree.detail];
}

@end

/// Detail: the type. Parts: the subpredicates.
@implementation NSCompoundPredicate

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)parts {
  return [[self alloc] initWithType:NSAndPredicateType subpredicates:parts];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)parts {
  return [[self alloc] initWithType:NSOrPredicateType subpredicates:parts];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  return [[self alloc] initWithType:NSNotPredicateType
                      subpredicates:@[ predicate ]];
}

- (instancetype)initWithType:(NSCompoundPredicateType)type
               subpredicates:(NSArray *)parts {
  if (type > NSOrPredicateType ||
      (type == NSNotPredicateType && parts.count != 1))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"type %lu cannot have %lu subpredicates", (NSUInteger)type,
                  parts.count);
  if ((self = [super init])) {
    _compoundPredicateType = type;
    _tree.set(@(type), requireAll(parts, [NSPredicate class], self, _cmd));
  }
  return self;
}

- (NSArray *)subpredicates {
  return _tree.parts;
}

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  _tree.requireUnlocked(self, _cmd);
  // A NOT is decided by what would decide an OR.
  bool decisive = _compoundPredicateType != NSAndPredicateType;
  for (NSPredicate *part in _tree.parts)
    if (bool([part evaluateWithObject:object
                substitutionVariables:bindings]) == decisive)
      return _compoundPredicateType == NSOrPredicateType;
  return _compoundPredicateType != NSOrPredicateType;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  return [[self.class alloc] initWithType:_compoundPredicateType
                            subpredicates:_tree.partsSubstituting(variables)];
}

- (NSString *)predicateFormat {
  bool isAnd = _compoundPredicateType == NSAndPredicateType;
  if (!_tree.parts.count)
    return [NSPredicate predicateWithValue:isAnd].predicateFormat;
  NSMutableArray *formats = [NSMutableArray new];
  for (NSPredicate *part in _tree.parts)
    [formats addObject:[part isKindOfClass:[NSCompoundPredicate class]]
                           ? [NSString
                                 stringWithFormat:@"(%@)", part.predicateFormat]
                           : part.predicateFormat];
  if (_compoundPredicateType == NSNotPredicateType)
    return [@"NOT " stringByAppendingString:formats[0]];
  return [formats componentsJoinedByString:isAnd ? @" AND " : @" OR "];
}

@end
