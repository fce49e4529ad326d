// How each kind of expression is evaluated, and written as a format.

#import "Predicate/Expressions.h"
#import "Predicate/Functions.h"
#include "Predicate/Lexer.h"
#import "String/StringView.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSMethodSignature.h>
#import <objc/message.h>
#include <string.h>

using namespace foundation;

typedef NSMutableDictionary *Context;

static NSString *joined(NSArray *expressions) {
  return [expressions componentsJoinedByString:@", "];
}

static NSArray *valuesOf(NSArray *expressions, id object, Context context) {
  NSMutableArray *values =
      [[NSMutableArray alloc] initWithCapacity:expressions.count];
  for (NSExpression *expression in expressions)
    [values addObject:[expression expressionValueWithObject:object
                                                    context:context]
                          ?: [NSNull null]];
  return values;
}

static NSString *formatOfValue(id value) {
  if (!nilForNull(value))
    return @"nil";
  if ([value isKindOfClass:[NSString class]])
    return newString(quoted(StringView(static_cast<NSString *>(value))));
  if ([value isKindOfClass:[NSDate class]])
    return [NSString stringWithFormat:@"CAST(%f, \"NSDate\")",
                                      [value timeIntervalSinceReferenceDate]];
  if (!isCollection(value))
    return [value description];
  NSMutableArray *elements = [NSMutableArray new];
  for (id element in value)
    [elements addObject:formatOfValue(element)];
  return [NSString stringWithFormat:@"{%@}", joined(elements)];
}

/// The operator between the two operands of an expression; nil if it has none.
static NSString *infixOf(NSExpression *expression) {
  if ([expression isKindOfClass:[NSSetExpression class]])
    return @[ @"UNION", @"INTERSECT",
              @"MINUS" ][expression.expressionType - NSUnionSetExpressionType];
  if (![expression isKindOfClass:[NSFunctionExpression class]] ||
      expression.operand->_tree.detail != [_NSPredicateUtilities class])
    return nil;
  for (const Infix &infix : Infixes)
    if (infix.function && StringView(expression.function) == infix.function)
      return newString(infix.spelling);
  return nil;
}

static NSString *asOperand(NSExpression *expression) {
  NSString *text = expression.description;
  return infixOf(expression) || [text hasPrefix:@"-"]
             ? [NSString stringWithFormat:@"(%@)", text]
             : text;
}

static NSString *infixFormat(NSExpression *left, NSString *infix,
                             NSExpression *right) {
  return [NSString
      stringWithFormat:@"%@ %@ %@", asOperand(left), infix, asOperand(right)];
}

@implementation NSConstantValueExpression

- (id)constantValue {
  return _tree.detail;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  return _tree.detail;
}

- (NSString *)description {
  return formatOfValue(_tree.detail);
}

@end

@implementation NSKeyPathSpecifierExpression

- (NSString *)keyPath {
  return _tree.detail;
}

@end

@implementation NSSelfExpression

- (id)expressionValueWithObject:(id)object context:(Context)context {
  return object;
}

- (NSString *)description {
  return @"SELF";
}

@end

@implementation NSSymbolicExpression

- (id)expressionValueWithObject:(id)object context:(Context)context {
  return self;
}

- (NSString *)description {
  return _tree.detail;
}

@end

@implementation NSVariableExpression

- (NSString *)variable {
  return _tree.detail;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  id value = context[_tree.detail];
  if (!value)
    raiseWithReason(
        NSInvalidArgumentException,
        [NSString stringWithFormat:@"Can't get value for '%@' in bindings %@.",
                                   _tree.detail, context]);
  return [value isKindOfClass:[NSExpression class]]
             ? [value expressionValueWithObject:object context:nil]
             : nilForNull(value);
}

- (id)_substituting:(NSDictionary *)variables {
  id value = variables[_tree.detail];
  if (!value || [value isKindOfClass:[NSExpression class]])
    return value ?: self;
  return [NSExpression expressionForConstantValue:nilForNull(value)];
}

- (NSString *)description {
  return [@"$" stringByAppendingString:_tree.detail];
}

@end

@implementation NSVariableAssignmentExpression

- (NSString *)variable {
  return _tree.detail;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  if (![context isKindOfClass:[NSMutableDictionary class]])
    raiseWithReason(NSInternalInconsistencyException,
                    @"Cannot assign to a variable without mutable bindings.");
  id value = [_tree.parts[0] expressionValueWithObject:object context:context];
  context[_tree.detail] = value ?: [NSNull null];
  return value;
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"($%@ := %@)", _tree.detail, _tree.parts[0]];
}

@end

@implementation NSAnyKeyExpression

- (id)expressionValueWithObject:(id)object context:(Context)context {
  raiseWithReason(NSInvalidArgumentException,
                  @"Cannot evaluate any key expression.");
}

- (NSString *)description {
  return @"ANYKEY";
}

@end

@implementation NSKeyPathExpression

- (NSString *)keyPath {
  return _tree.detail;
}

- (NSExpression *)operand {
  return _tree.parts[0];
}

- (NSString *)function {
  return [self.keyPath containsString:@"."] ? @"valueForKeyPath:"
                                            : @"valueForKey:";
}

- (NSArray *)arguments {
  return @[ [NSKeyPathSpecifierExpression _withType:KeyPathSpecifierType
                                             detail:_tree.detail
                                              parts:nil] ];
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  _tree.requireUnlocked(self, _cmd);
  return [[_tree.parts[0] expressionValueWithObject:object context:context]
      valueForKeyPath:_tree.detail];
}

- (NSString *)description {
  NSMutableArray *keys = [NSMutableArray new];
  if (self.operand.expressionType != NSEvaluatedObjectExpressionType) {
    NSString *operand = asOperand(self.operand);
    bool isNumber =
        operand.length && isASCIIDigit([operand characterAtIndex:0]);
    [keys addObject:isNumber ? [NSString stringWithFormat:@"(%@)", operand]
                             : operand];
  }
  for (NSString *key in [self.keyPath componentsSeparatedByString:@"."])
    [keys addObject:reservedWord(StringView(key)).empty()
                        ? key
                        : [@"#" stringByAppendingString:key]];
  return [keys componentsJoinedByString:@"."];
}

@end

static bool isObjectType(const char *type) {
  type += strspn(type, "rnNoORV");
  return *type == '@' || *type == '#';
}

static id sendChecked(id target, SEL selector, NSArray *arguments) {
  NSMethodSignature *signature = [target methodSignatureForSelector:selector];
  if (!signature)
    raiseUnrecognizedSelector(target, selector);
  bool dealsInObjects = isObjectType(signature.methodReturnType);
  for (NSUInteger i = 2; i < signature.numberOfArguments; i++)
    dealsInObjects &= isObjectType([signature getArgumentTypeAtIndex:i]);
  if (!dealsInObjects)
    raiseInMethod(NSInvalidArgumentException, target, selector,
                  @"a function in an expression must take and return objects");
  NSInvocation *call = [NSInvocation invocationWithMethodSignature:signature];
  call.selector = selector;
  for (NSUInteger i = 0; i < arguments.count; i++) {
    __unsafe_unretained id argument = nilForNull(arguments[i]);
    [call setArgument:&argument atIndex:i + 2];
  }
  [call invokeWithTarget:target];
  __unsafe_unretained id result;
  [call getReturnValue:&result];
  return result;
}

@implementation NSFunctionExpression {
  SEL _selector;
}

+ (instancetype)_withType:(NSExpressionType)type
                   detail:(id)name
                    parts:(NSArray *)parts {
  NSFunctionExpression *expression = [super _withType:type
                                               detail:name
                                                parts:parts];
  expression->_selector = NSSelectorFromString(name);
  return expression;
}

- (NSString *)function {
  return _tree.detail;
}

- (NSExpression *)operand {
  return _tree.parts[0];
}

- (NSArray *)arguments {
  return [_tree.parts subarrayWithRange:NSMakeRange(1, _tree.parts.count - 1)];
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  _tree.requireUnlocked(self, _cmd);
  NSArray *parts = _tree.parts;
  auto valueAt = [&](NSUInteger index) -> id {
    return index < parts.count ? nilForNull([parts[index]
                                     expressionValueWithObject:object
                                                       context:context])
                               : nil;
  };
  id target = valueAt(0);
  if (!target)
    return nil;
  if (target != [_NSPredicateUtilities class] ||
      [NSObject respondsToSelector:_selector]) {
    NS_VALID_UNTIL_END_OF_SCOPE NSArray *arguments =
        valuesOf(self.arguments, object, context);
    return sendChecked(target, _selector, arguments);
  }
  id first = valueAt(1), second = valueAt(2);
  return reinterpret_cast<id (*)(id, SEL, id, id)>(objc_msgSend)(
      target, _selector, first, second);
}

- (NSString *)description {
  NSArray *arguments = self.arguments;
  if (self.operand->_tree.detail != [_NSPredicateUtilities class])
    return [NSString
        stringWithFormat:@"FUNCTION(%@)",
                         joined([@[ self.operand, formatOfValue(self.function) ]
                             arrayByAddingObjectsFromArray:arguments])];
  if (NSString *infix = infixOf(self))
    return infixFormat(arguments[0], infix, arguments[1]);
  if ([self.function isEqual:@"objectFrom:withIndex:"])
    return [NSString
        stringWithFormat:@"%@[%@]", asOperand(arguments[0]), arguments[1]];
  return
      [NSString stringWithFormat:@"%@(%@)",
                                 [self.function isEqual:@"castObject:toType:"]
                                     ? @"CAST"
                                     : self.function,
                                 joined(arguments)];
}

@end

@implementation NSAggregateExpression

- (id)collection {
  return _tree.parts;
}

- (id)constantValue {
  return _tree.parts;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  return valuesOf(_tree.parts, object, context);
}

- (NSString *)description {
  return [NSString stringWithFormat:@"{%@}", joined(_tree.parts)];
}

@end

@implementation NSSetExpression

- (NSExpression *)leftExpression {
  return _tree.parts[0];
}

- (NSExpression *)rightExpression {
  return _tree.parts[1];
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  auto setOf = [&](NSExpression *operand) -> NSMutableSet * {
    id value = [operand expressionValueWithObject:object context:context];
    if (value && !isCollection(value))
      raiseWithReason(
          NSInvalidArgumentException,
          [NSString
              stringWithFormat:
                  @"Can't evaluate set expression; %@ is not a collection",
                  operand]);
    NSMutableSet *set = [NSMutableSet new];
    for (id element in value)
      [set addObject:element];
    return set;
  };
  NSMutableSet *left = setOf(_tree.parts[0]), *right = setOf(_tree.parts[1]);
  if (self.expressionType == NSUnionSetExpressionType)
    [left unionSet:right];
  else if (self.expressionType == NSIntersectSetExpressionType)
    [left intersectSet:right];
  else
    [left minusSet:right];
  return left;
}

- (NSString *)description {
  return infixFormat(_tree.parts[0], infixOf(self), _tree.parts[1]);
}

@end

@implementation NSSubqueryExpression

- (id)collection {
  return _tree.parts[0];
}

- (NSPredicate *)predicate {
  return _tree.parts[1];
}

- (NSString *)variable {
  return _tree.detail;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  id collection =
      nilForNull([self.collection expressionValueWithObject:object
                                                    context:context]);
  if (collection && !isCollection(collection))
    raiseWithReason(
        NSInvalidArgumentException,
        [NSString
            stringWithFormat:@"Can't evaluate subquery; %@ is not a collection",
                             self.collection]);
  NSMutableDictionary *bindings =
      [NSMutableDictionary dictionaryWithDictionary:context];
  NSMutableArray *passed = [NSMutableArray new];
  for (id element in collection) {
    bindings[self.variable] = element;
    if ([self.predicate evaluateWithObject:object
                     substitutionVariables:bindings])
      [passed addObject:element];
  }
  return passed;
}

// Within the predicate, the subquery's own variable hides any other.
- (id)_substituting:(NSDictionary *)variables {
  NSMutableDictionary *others = [variables mutableCopy];
  [others removeObjectForKey:self.variable];
  return [NSExpression
      expressionForSubquery:[self.collection _substituting:variables]
      usingIteratorVariable:self.variable
                  predicate:[self.predicate _substituting:others]];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"SUBQUERY(%@, $%@, %@)", self.collection,
                                    self.variable, self.predicate];
}

@end

@implementation NSBlockExpression

- (id (^)(id, NSArray *, Context))expressionBlock {
  return _tree.detail;
}

- (NSArray *)arguments {
  return _tree.parts;
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  return self.expressionBlock(
      object, valuesOf(_tree.parts, object, context),
      [context isKindOfClass:[NSMutableDictionary class]]
          ? context
          : [context mutableCopy]);
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"BLOCK(%p, %@)", _tree.detail, joined(_tree.parts)];
}

@end

@implementation NSTernaryExpression

- (NSPredicate *)predicate {
  return _tree.parts[0];
}

- (NSExpression *)trueExpression {
  return _tree.parts[1];
}

- (NSExpression *)falseExpression {
  return _tree.parts[2];
}

- (id)expressionValueWithObject:(id)object context:(Context)context {
  bool holds = [self.predicate evaluateWithObject:object
                            substitutionVariables:context];
  return [_tree.parts[holds ? 1 : 2] expressionValueWithObject:object
                                                       context:context];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"TERNARY(%@)", joined(_tree.parts)];
}

@end
