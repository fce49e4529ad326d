// Predicates and expressions in keyed archives, with Apple's class names and
// keys. Decoding goes through the public factories, which check their
// arguments.

#import "Base/Coding.h"
#import "Predicate/Expressions.h"
#import "Predicate/Operators.h"
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>
#include <initializer_list>
#import <objc/runtime.h>

using namespace foundation;

[[noreturn]] static void malformed(NSString *fault) {
  raiseWithReason(NSInvalidArgumentException, fault);
}

static id required(NSCoder *coder, Class cls, NSString *key) {
  id value = decodeChecked(coder, cls, key);
  if (!value)
    malformed([NSString stringWithFormat:@"it has no %@", key]);
  return value;
}

static id whole(id<NSPredicateNode> node) {
  if ([node _tree]->isPlaceholder)
    malformed(@"it is a part of itself");
  return node;
}

static NSExpression *expressionFor(NSCoder *coder, NSString *key) {
  return whole(required(coder, [NSExpression class], key));
}

static NSPredicate *predicateFor(NSCoder *coder, NSString *key) {
  return whole(required(coder, [NSPredicate class], key));
}

static NSArray *nodesFor(NSCoder *coder, Class cls, NSString *key) {
  NSArray *nodes = [coder
      decodeObjectOfClasses:[NSSet setWithObjects:[NSArray class], cls, nil]
                     forKey:key];
  if (![nodes isKindOfClass:[NSArray class]])
    malformed([NSString stringWithFormat:@"it has no %@", key]);
  for (id node in requireAll(nodes, cls, coder, @selector(decodeObjectForKey:)))
    whole(node);
  return nodes;
}

/// Runs `decode` on behalf of the object that the coder allocated, and reports
/// what it raises through the coder.
static id decodeNode(id<NSPredicateNode> placeholder, NSCoder *coder,
                     id (^decode)(void)) {
  [placeholder _tree]->isPlaceholder = true;
  id<NSPredicateNode> node;
  @try {
    node = decode();
  } @catch (NSException *exception) {
    if (![exception.name isEqual:NSInvalidArgumentException])
      @throw;
    return coder.error ? nil
                       : failDecoding(coder, @"malformed %@: %@",
                                      [placeholder class], exception.reason);
  }
  Tree &tree = *[node _tree];
  if (tree.height > Tree::MaxHeight || tree.size > Tree::MaxSize)
    return failDecoding(coder, @"the %@ is too large", [placeholder class]);
  // Those without parts run no code, and may be shared.
  if (coder.requiresSecureCoding && tree.parts.count)
    tree.isLocked = true;
  return node;
}

static id decodeConstant(NSCoder *coder) {
  if (NSString *name =
          decodeChecked(coder, [NSString class], @"NSConstantValueClassName")) {
    Class cls = NSClassFromString(name);
    if (!cls)
      malformed([NSString stringWithFormat:@"there is no class %@", name]);
    return cls;
  }
  NSSet *values =
      [NSSet setWithObjects:[NSString class], [NSValue class], [NSDate class],
                            [NSData class], [NSNull class], [NSURL class],
                            [NSUUID class], [NSArray class], [NSSet class],
                            [NSOrderedSet class], [NSDictionary class], nil];
  return [coder decodeObjectOfClasses:values forKey:@"NSConstantValue"];
}

static NSExpression *decodeCall(NSCoder *coder) {
  NSExpression *operand = expressionFor(coder, @"NSOperand");
  NSArray<NSExpression *> *arguments =
      nodesFor(coder, [NSExpression class], @"NSArguments");
  if (arguments.count == 1 &&
      arguments[0].expressionType == KeyPathSpecifierType)
    return [NSExpression _expressionForKeyPath:arguments[0].keyPath of:operand];
  return [NSExpression
      expressionForFunction:operand
               selectorName:required(coder, [NSString class], @"NSSelectorName")
                  arguments:arguments];
}

static NSExpression *decodeExpression(NSCoder *coder) {
  auto type = NSExpressionType([coder decodeIntegerForKey:@"NSExpressionType"]);
  if (type == KeyPathSpecifierType)
    return [NSKeyPathSpecifierExpression
        _withType:type
           detail:required(coder, [NSString class], @"NSKeyPath")
            parts:nil];
  if (type == SymbolicType)
    return [NSSymbolicExpression
        _withType:type
           detail:required(coder, [NSString class], @"NSToken")
            parts:nil];
  if (type == AssignmentType)
    return [NSVariableAssignmentExpression
        _withType:type
           detail:expressionFor(coder, @"NSAssignmentVariable").variable
            parts:@[ expressionFor(coder, @"NSSubexpression") ]];
  switch (type) {
  case NSAnyKeyExpressionType:
    return [NSExpression expressionForAnyKey];
  case NSConstantValueExpressionType:
    return [NSExpression expressionForConstantValue:decodeConstant(coder)];
  case NSEvaluatedObjectExpressionType:
    return [NSExpression expressionForEvaluatedObject];
  case NSVariableExpressionType:
    return [NSExpression
        expressionForVariable:required(coder, [NSString class], @"NSVariable")];
  case NSKeyPathExpressionType:
  case NSFunctionExpressionType:
    return decodeCall(coder);
  case NSUnionSetExpressionType:
  case NSIntersectSetExpressionType:
  case NSMinusSetExpressionType:
    return [NSSetExpression _withType:type
                               detail:nil
                                parts:@[
                                  expressionFor(coder, @"NSLeftExpression"),
                                  expressionFor(coder, @"NSRightExpression")
                                ]];
  case NSSubqueryExpressionType:
    return [NSExpression
        expressionForSubquery:expressionFor(coder, @"NSExpression")
        usingIteratorVariable:expressionFor(coder, @"NSVariable").variable
                    predicate:predicateFor(coder, @"NSSubpredicate")];
  case NSAggregateExpressionType:
    return [NSExpression
        expressionForAggregate:nodesFor(coder, [NSExpression class],
                                        @"NSCollection")];
  case NSConditionalExpressionType:
    return [NSExpression
        expressionForConditional:predicateFor(coder, @"NSPredicate")
                  trueExpression:expressionFor(coder, @"NSTrueExpression")
                 falseExpression:expressionFor(coder, @"NSFalseExpression")];
  default:
    malformed(@"its type is unknown");
  }
}

static NSDictionary *archivedFields(NSExpression *e) {
  id detail = e->_tree.detail;
  if (e.expressionType == KeyPathSpecifierType)
    return @{@"NSKeyPath" : detail};
  if (e.expressionType == SymbolicType)
    return @{@"NSToken" : detail};
  if (e.expressionType == AssignmentType)
    return @{
      @"NSAssignmentVariable" : [NSExpression expressionForVariable:detail],
      @"NSSubexpression" : e->_tree.parts[0]
    };
  switch (e.expressionType) {
  case NSConstantValueExpressionType:
    if (object_isClass(detail))
      return @{@"NSConstantValueClassName" : NSStringFromClass(detail)};
    return detail ? @{@"NSConstantValue" : detail} : @{};
  case NSEvaluatedObjectExpressionType:
  case NSAnyKeyExpressionType:
    return @{};
  case NSVariableExpressionType:
    return @{@"NSVariable" : e.variable};
  case NSKeyPathExpressionType:
  case NSFunctionExpressionType:
    return @{
      @"NSSelectorName" : e.function,
      @"NSOperand" : e.operand,
      @"NSArguments" : e.arguments
    };
  case NSUnionSetExpressionType:
  case NSIntersectSetExpressionType:
  case NSMinusSetExpressionType:
    return @{
      @"NSLeftExpression" : e.leftExpression,
      @"NSRightExpression" : e.rightExpression
    };
  case NSSubqueryExpressionType:
    return @{
      @"NSExpression" : e.collection,
      @"NSVariable" : [NSExpression expressionForVariable:e.variable],
      @"NSSubpredicate" : e.predicate
    };
  case NSAggregateExpressionType:
    return @{@"NSCollection" : e.collection};
  case NSConditionalExpressionType:
    return @{
      @"NSPredicate" : e.predicate,
      @"NSTrueExpression" : e.trueExpression,
      @"NSFalseExpression" : e.falseExpression
    };
  default:
    malformed(@"An expression with a block cannot be archived");
  }
}

@implementation NSExpression (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:self.expressionType forKey:@"NSExpressionType"];
  [archivedFields(self)
      enumerateKeysAndObjectsUsingBlock:^(NSString *key, id value, BOOL *) {
        [coder encodeObject:value forKey:key];
      }];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return decodeNode(self, coder, ^{
    return decodeExpression(coder);
  });
}

@end

@interface NSPredicateOperator (NSCoding) <NSSecureCoding>
@end

@implementation NSPredicateOperator (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:_type forKey:@"NSOperatorType"];
  [coder encodeInteger:_modifier forKey:@"NSModifier"];
  [coder encodeInteger:_options
                forKey:_type <= NSNotEqualToPredicateOperatorType ? @"NSOptions"
                                                                  : @"NSFlags"];
  if (_type <= NSGreaterThanOrEqualToPredicateOperatorType)
    [coder encodeInteger:_type forKey:@"NSVariant"];
  else if (_type <= NSNotEqualToPredicateOperatorType)
    [coder encodeBool:_type == NSNotEqualToPredicateOperatorType
               forKey:@"NSNegate"];
  else if (_type == NSBeginsWithPredicateOperatorType ||
           _type == NSEndsWithPredicateOperatorType)
    [coder encodeInteger:_type == NSEndsWithPredicateOperatorType
                  forKey:@"NSPosition"];
  else if (_selector)
    [coder encodeObject:NSStringFromSelector(_selector)
                 forKey:@"NSSelectorName"];
}

// The comparison that holds it makes a checked one from these fields.
- (instancetype)initWithCoder:(NSCoder *)coder {
  if ((self = [super init])) {
    _type =
        NSPredicateOperatorType([coder decodeIntegerForKey:@"NSOperatorType"]);
    _modifier = NSComparisonPredicateModifier(
        [coder decodeIntegerForKey:@"NSModifier"]);
    _options = [coder decodeIntegerForKey:@"NSOptions"] |
               [coder decodeIntegerForKey:@"NSFlags"];
    _selector = NSSelectorFromString(
        decodeChecked(coder, [NSString class], @"NSSelectorName"));
  }
  return self;
}

@end

static NSPredicate *decodePredicate(NSPredicate *placeholder, NSCoder *coder) {
  // The parts come before +alloc, whose object a malformed one would leak.
  if ([placeholder isKindOfClass:[NSCompoundPredicate class]]) {
    auto type = NSCompoundPredicateType(
        [coder decodeIntegerForKey:@"NSCompoundPredicateType"]);
    NSArray *parts = nodesFor(coder, [NSPredicate class], @"NSSubpredicates");
    return [[NSCompoundPredicate alloc] initWithType:type subpredicates:parts];
  }
  if ([placeholder isKindOfClass:[NSComparisonPredicate class]]) {
    NSPredicateOperator *fields =
        required(coder, [NSPredicateOperator class], @"NSPredicateOperator");
    NSExpression *left = expressionFor(coder, @"NSLeftExpression");
    NSExpression *right = expressionFor(coder, @"NSRightExpression");
    NSPredicateOperator *operation =
        [NSPredicateOperator operatorWithType:fields->_type
                                     modifier:fields->_modifier
                                      options:fields->_options
                                     selector:fields->_selector];
    return [[NSComparisonPredicate alloc] _initWithLeft:left
                                                  right:right
                                              operation:operation];
  }
  for (BOOL value : {YES, NO})
    if (placeholder.class == [NSPredicate predicateWithValue:value].class)
      return [NSPredicate predicateWithValue:value];
  malformed(@"its class cannot be decoded");
}

@implementation NSPredicate (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if ([self isKindOfClass:[NSCompoundPredicate class]]) {
    [coder encodeInteger:[_tree.detail integerValue]
                  forKey:@"NSCompoundPredicateType"];
    [coder encodeObject:_tree.parts forKey:@"NSSubpredicates"];
  } else if ([self isKindOfClass:[NSComparisonPredicate class]]) {
    [coder encodeObject:_tree.parts[0] forKey:@"NSLeftExpression"];
    [coder encodeObject:_tree.parts[1] forKey:@"NSRightExpression"];
    [coder encodeObject:_tree.detail forKey:@"NSPredicateOperator"];
  } else if (_tree.detail) {
    malformed(@"A predicate with a block cannot be archived");
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return decodeNode(self, coder, ^{
    return decodePredicate(self, coder);
  });
}

@end
