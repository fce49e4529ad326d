// The concrete expressions, under the names that they have in Apple's archives.
#pragma once

#import "Predicate/Tree.h"

/// Archives have three more types than the public ones.
constexpr auto KeyPathSpecifierType = NSExpressionType(10);
constexpr auto SymbolicType = NSExpressionType(11);
constexpr auto AssignmentType = NSExpressionType(12);

@interface NSExpression ()
+ (instancetype)_withType:(NSExpressionType)type
                   detail:(id)detail
                    parts:(NSArray *)parts;
/// `operand.keyPath`.
+ (NSExpression *)_expressionForKeyPath:(NSString *)keyPath
                                     of:(NSExpression *)operand;
@end

/// Detail: the value.
@interface NSConstantValueExpression : NSExpression
@end

@interface NSSelfExpression : NSExpression
@end

/// Detail: the name.
@interface NSVariableExpression : NSExpression
@end

@interface NSAnyKeyExpression : NSExpression
@end

/// Detail: the variable's name. Parts: the value.
@interface NSVariableAssignmentExpression : NSExpression
@end

/// Detail: the key path. Parts: the operand.
@interface NSKeyPathExpression : NSExpression
@end

/// Holds a key path in an archive. Detail: the key path.
@interface NSKeyPathSpecifierExpression : NSConstantValueExpression
@end

/// An index. Detail: "FIRST", "LAST" or "SIZE".
@interface NSSymbolicExpression : NSExpression
@end

/// Detail: the selector's name. Parts: the operand, then the arguments.
@interface NSFunctionExpression : NSExpression
@end

/// Parts: the elements.
@interface NSAggregateExpression : NSExpression
@end

/// Parts: the two sets.
@interface NSSetExpression : NSExpression
@end

/// Detail: the variable's name. Parts: the collection and the predicate.
@interface NSSubqueryExpression : NSExpression
@end

/// Detail: the block. Parts: the arguments.
@interface NSBlockExpression : NSExpression
@end

/// Parts: the predicate, and the expressions for true and for false.
@interface NSTernaryExpression : NSExpression
@end
