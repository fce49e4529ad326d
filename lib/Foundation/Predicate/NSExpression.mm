// The abstract expression, and the making of each kind.

#import "Predicate/Expressions.h"
#import "Predicate/Functions.h"
#import "Predicate/Parser.h"
#import <objc/runtime.h>

using namespace foundation;

typedef id (^ExpressionBlock)(id, NSArray *, NSMutableDictionary *);

static NSUInteger argumentCount(NSString *selectorName) {
  return [selectorName componentsSeparatedByString:@":"].count - 1;
}

static bool isPredefined(NSString *name) {
  SEL selector = NSSelectorFromString(name);
  return class_getClassMethod([_NSPredicateUtilities class], selector) &&
         !class_getClassMethod([NSObject class], selector);
}

static NSExpression *setExpression(NSExpressionType type, NSExpression *left,
                                   NSExpression *right, SEL method) {
  requireArgument([NSExpression class], method, left, "left expression");
  requireArgument([NSExpression class], method, right, "right expression");
  return [NSSetExpression _withType:type detail:nil parts:@[ left, right ]];
}

@implementation NSExpression

- (instancetype)initWithExpressionType:(NSExpressionType)type {
  if ((self = [super init]))
    _expressionType = type;
  return self;
}

+ (instancetype)_withType:(NSExpressionType)type
                   detail:(id)detail
                    parts:(NSArray *)parts {
  NSExpression *expression = [[self alloc] initWithExpressionType:type];
  expression->_tree.set(detail, parts);
  return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSExpression *expression = [self expressionWithFormat:format
                                              arguments:arguments];
  va_end(arguments);
  return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format
                         argumentArray:(NSArray *)arguments {
  return parseFormat(format, arguments, [NSExpression class]);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format
                             arguments:(va_list)arguments {
  return parseFormat(format, arguments, [NSExpression class]);
}

+ (NSExpression *)expressionForConstantValue:(id)value {
  return [NSConstantValueExpression _withType:NSConstantValueExpressionType
                                       detail:value
                                        parts:nil];
}

+ (NSExpression *)expressionForEvaluatedObject {
  static NSExpression *const shared =
      [NSSelfExpression _withType:NSEvaluatedObjectExpressionType
                           detail:nil
                            parts:nil];
  return shared;
}

+ (NSExpression *)expressionForAnyKey {
  return [NSAnyKeyExpression _withType:NSAnyKeyExpressionType
                                detail:nil
                                 parts:nil];
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
  requireArgument(self, _cmd, name, "name");
  return [NSVariableExpression _withType:NSVariableExpressionType
                                  detail:[name copy]
                                   parts:nil];
}

+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath {
  return [self _expressionForKeyPath:keyPath
                                  of:[self expressionForEvaluatedObject]];
}

+ (NSExpression *)_expressionForKeyPath:(NSString *)keyPath
                                     of:(NSExpression *)operand {
  requireArgument(self, _cmd, keyPath, "key path");
  bool isPlain = operand.expressionType == NSEvaluatedObjectExpressionType;
  return [NSKeyPathExpression
      _withType:isPlain ? NSKeyPathExpressionType : NSFunctionExpressionType
         detail:[keyPath copy]
          parts:@[ operand ]];
}

+ (NSExpression *)expressionForFunction:(NSString *)name
                              arguments:(NSArray *)arguments {
  requireArgument(self, _cmd, name, "name");
  if (arguments.count == 1 && ![name hasSuffix:@":"])
    name = [name stringByAppendingString:@":"];
  if (!isPredefined(name))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"unsupported function %@", name);
  return [self expressionForFunction:[self expressionForConstantValue:
                                               [_NSPredicateUtilities class]]
                        selectorName:name
                           arguments:arguments];
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments {
  requireArgument(self, _cmd, target, "target");
  requireArgument(self, _cmd, name, "name");
  if (argumentCount(name) != arguments.count)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"%@ cannot take %lu arguments", name, arguments.count);
  NSArray *parts = [@[ target ] arrayByAddingObjectsFromArray:arguments];
  return [NSFunctionExpression
      _withType:NSFunctionExpressionType
         detail:[name copy]
          parts:requireAll(parts, [NSExpression class], self, _cmd)];
}

+ (NSExpression *)expressionForAggregate:(NSArray *)elements {
  return [NSAggregateExpression
      _withType:NSAggregateExpressionType
         detail:nil
          parts:requireAll(elements, [NSExpression class], self, _cmd)];
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left
                                   with:(NSExpression *)right {
  return setExpression(NSUnionSetExpressionType, left, right, _cmd);
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left
                                       with:(NSExpression *)right {
  return setExpression(NSIntersectSetExpressionType, left, right, _cmd);
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left
                                   with:(NSExpression *)right {
  return setExpression(NSMinusSetExpressionType, left, right, _cmd);
}

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate {
  requireArgument(self, _cmd, variable, "variable");
  return [NSSubqueryExpression _withType:NSSubqueryExpressionType
                                  detail:[variable copy]
                                   parts:@[ collection, predicate ]];
}

+ (NSExpression *)expressionForBlock:(ExpressionBlock)block
                           arguments:(NSArray *)arguments {
  requireArgument(self, _cmd, block, "block");
  return [NSBlockExpression
      _withType:NSBlockExpressionType
         detail:[block copy]
          parts:requireAll(arguments, [NSExpression class], self, _cmd)];
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse {
  return [NSTernaryExpression _withType:NSConditionalExpressionType
                                 detail:nil
                                  parts:@[ predicate, ifTrue, ifFalse ]];
}

// clang-format off
- (id)constantValue { raiseAbstractMethod(self, _cmd); }
- (NSString *)keyPath { raiseAbstractMethod(self, _cmd); }
- (NSString *)function { raiseAbstractMethod(self, _cmd); }
- (NSString *)variable { raiseAbstractMethod(self, _cmd); }
- (NSExpression *)operand { raiseAbstractMethod(self, _cmd); }
- (NSArray *)arguments { raiseAbstractMethod(self, _cmd); }
- (id)collection { raiseAbstractMethod(self, _cmd); }
- (NSPredicate *)predicate { raiseAbstractMethod(self, _cmd); }
- (NSExpression *)leftExpression { raiseAbstractMethod(self, _cmd); }
- (NSExpression *)rightExpression { raiseAbstractMethod(self, _cmd); }
- (NSExpression *)trueExpression { raiseAbstractMethod(self, _cmd); }
- (NSExpression *)falseExpression { raiseAbstractMethod(self, _cmd); }
- (ExpressionBlock)expressionBlock { raiseAbstractMethod(self, _cmd); }
// clang-format on

- (id)expressionValueWithObject:(id)object
                        context:(NSMutableDictionary *)context {
  raiseAbstractMethod(self, _cmd);
}

- (Tree *)_tree {
  return &_tree;
}

- (id)_substituting:(NSDictionary *)variables {
  if (!_tree.parts.count)
    return self;
  NSExpression *result =
      [self.class _withType:_expressionType
                     detail:_tree.detail
                      parts:_tree.partsSubstituting(variables)];
  result->_tree.isLocked = _tree.isLocked;
  return result;
}

- (void)allowEvaluation {
  _tree.unlock();
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)object {
  NSExpression *other = object;
  return other == self ||
         (other.class == self.class &&
          other->_expressionType == _expressionType && other->_tree == _tree);
}

- (NSUInteger)hash {
  return _tree.hash();
}

@end
