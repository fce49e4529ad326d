// The operands of predicates.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSMutableDictionary<KeyType, ObjectType>,
    NSPredicate;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSExpressionType) {
  NSConstantValueExpressionType,
  NSEvaluatedObjectExpressionType,
  NSVariableExpressionType,
  NSKeyPathExpressionType,
  NSFunctionExpressionType,
  NSUnionSetExpressionType,
  NSIntersectSetExpressionType,
  NSMinusSetExpressionType,
  NSSubqueryExpressionType = 13,
  NSAggregateExpressionType,
  NSAnyKeyExpressionType,
  NSBlockExpressionType = 19,
  NSConditionalExpressionType,
};

@interface NSExpression : NSObject <NSCopying>
+ (NSExpression *)expressionWithFormat:(NSString *)format, ...;
+ (NSExpression *)expressionWithFormat:(NSString *)format
                         argumentArray:(NSArray *)arguments;
+ (NSExpression *)expressionWithFormat:(NSString *)format
                             arguments:(va_list)arguments;
+ (NSExpression *)expressionForConstantValue:(nullable id)value;
+ (NSExpression *)expressionForEvaluatedObject;
/// For a predicate that a search service reads. Evaluating it raises.
+ (NSExpression *)expressionForAnyKey;
+ (NSExpression *)expressionForVariable:(NSString *)name;
+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath;
/// One of the predefined functions, such as "sum:" or "add:to:".
+ (NSExpression *)expressionForFunction:(NSString *)name
                              arguments:(NSArray *)arguments;
/// The method takes and returns objects.
+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(nullable NSArray *)arguments;
+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)elements;
+ (NSExpression *)expressionForUnionSet:(NSExpression *)left
                                   with:(NSExpression *)right;
+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left
                                       with:(NSExpression *)right;
+ (NSExpression *)expressionForMinusSet:(NSExpression *)left
                                   with:(NSExpression *)right;
+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate;
/// The block is given the values of the arguments.
+ (NSExpression *)
    expressionForBlock:(id (^)(id _Nullable object, NSArray *arguments,
                               NSMutableDictionary *_Nullable context))block
             arguments:(nullable NSArray<NSExpression *> *)arguments;
+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse;
- (instancetype)initWithExpressionType:(NSExpressionType)type;

@property(readonly) NSExpressionType expressionType;
/// These raise for an expression of a type that has no such part.
@property(nullable, readonly, retain) id constantValue;
@property(readonly, copy) NSString *keyPath;
@property(readonly, copy) NSString *function;
@property(readonly, copy) NSString *variable;
@property(readonly, copy) NSExpression *operand;
@property(nullable, readonly, copy) NSArray<NSExpression *> *arguments;
@property(readonly, retain) id collection;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, copy) NSExpression *leftExpression;
@property(readonly, copy) NSExpression *rightExpression;
@property(readonly, copy) NSExpression *trueExpression;
@property(readonly, copy) NSExpression *falseExpression;
@property(readonly, copy) id (^expressionBlock)
    (id _Nullable object, NSArray *arguments,
     NSMutableDictionary *_Nullable context);

/// The primitive. The context holds the values of variables.
- (nullable id)expressionValueWithObject:(nullable id)object
                                 context:
                                     (nullable NSMutableDictionary *)context;
/// One that was decoded securely raises when evaluated, until it is sent this.
- (void)allowEvaluation;
@end

@interface NSExpression (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
