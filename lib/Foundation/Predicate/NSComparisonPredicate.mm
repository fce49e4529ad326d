#import "Predicate/Operators.h"
#import "Predicate/Tree.h"

using namespace foundation;

/// Detail: the operator. Parts: the two expressions.
@implementation NSComparisonPredicate {
  NSPredicateOperator *_operation;
}

+ (NSComparisonPredicate *)
    predicateWithLeftExpression:(NSExpression *)left
                rightExpression:(NSExpression *)right
                       modifier:(NSComparisonPredicateModifier)modifier
                           type:(NSPredicateOperatorType)type
                        options:(NSComparisonPredicateOptions)options {
  return [[self alloc] initWithLeftExpression:left
                              rightExpression:right
                                     modifier:modifier
                                         type:type
                                      options:options];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)selector {
  return [[self alloc] initWithLeftExpression:left
                              rightExpression:right
                               customSelector:selector];
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options {
  return [self _initWithLeft:left
                       right:right
                   operation:[NSPredicateOperator operatorWithType:type
                                                          modifier:modifier
                                                           options:options
                                                          selector:nullptr]];
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                        customSelector:(SEL)selector {
  return [self
      _initWithLeft:left
              right:right
          operation:[NSPredicateOperator
                        operatorWithType:NSCustomSelectorPredicateOperatorType
                                modifier:NSDirectPredicateModifier
                                 options:0
                                selector:selector]];
}

- (instancetype)_initWithLeft:(NSExpression *)left
                        right:(NSExpression *)right
                    operation:(NSPredicateOperator *)operation {
  requireArgument(self, _cmd, operation, "operator");
  if ((self = [super init])) {
    _operation = operation;
    _tree.set(operation,
              requireAll(@[ left, right ], [NSExpression class], self, _cmd));
    _leftExpression = left;
    _rightExpression = right;
  }
  return self;
}

- (NSPredicateOperatorType)predicateOperatorType {
  return _operation->_type;
}

- (NSComparisonPredicateModifier)comparisonPredicateModifier {
  return _operation->_modifier;
}

- (NSComparisonPredicateOptions)options {
  return _operation->_options;
}

- (SEL)customSelector {
  return _operation->_selector;
}

- (BOOL)evaluateWithObject:(id)object
     substitutionVariables:(NSDictionary *)bindings {
  _tree.requireUnlocked(self, _cmd);
  // No expression changes its context; one with a block gives it a mutable one.
  NSMutableDictionary *context = (id)bindings;
  id left = [_leftExpression expressionValueWithObject:object context:context];
  id right = [_rightExpression expressionValueWithObject:object
                                                 context:context];
  return [_operation holdsBetween:left right:right];
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  NSArray *parts = _tree.partsSubstituting(variables);
  NSComparisonPredicate *result = [[self.class alloc] _initWithLeft:parts[0]
                                                              right:parts[1]
                                                          operation:_operation];
  result->_tree.isLocked = _tree.isLocked;
  return result;
}

- (NSString *)predicateFormat {
  static const char *const modifiers[] = {"", "ALL ", "ANY "};
  return [NSString
      stringWithFormat:@"%s%@ %@ %@", modifiers[_operation->_modifier],
                       _leftExpression, _operation.symbol, _rightExpression];
}

@end
