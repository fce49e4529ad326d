// Conditions on objects, in Apple's predicate language or built from parts.

#import <Foundation/NSArray.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

/// A malformed format raises NSInvalidArgumentException. An argument is never
/// parsed: %@ gives a value and %K a key path.
@interface NSPredicate : NSObject <NSCopying>
+ (NSPredicate *)predicateWithFormat:(NSString *)format, ...;
+ (NSPredicate *)predicateWithFormat:(NSString *)format
                       argumentArray:(nullable NSArray *)arguments;
+ (NSPredicate *)predicateWithFormat:(NSString *)format
                           arguments:(va_list)arguments;
+ (NSPredicate *)predicateWithValue:(BOOL)value;
+ (NSPredicate *)predicateWithBlock:
    (BOOL (^)(id _Nullable object,
              NSDictionary<NSString *, id> *_Nullable bindings))block;

@property(readonly, copy) NSString *predicateFormat;
- (instancetype)predicateWithSubstitutionVariables:
    (NSDictionary<NSString *, id> *)variables;
- (BOOL)evaluateWithObject:(nullable id)object;
/// The primitive.
- (BOOL)evaluateWithObject:(nullable id)object
     substitutionVariables:(nullable NSDictionary<NSString *, id> *)bindings;
/// One that was decoded securely raises when evaluated, until it is sent this.
- (void)allowEvaluation;
@end

@interface NSPredicate (NSCoding) <NSSecureCoding>
@end

@interface NSArray <ObjectType>(NSPredicateSupport)
- (NSArray<ObjectType> *)filteredArrayUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableArray <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSSet <ObjectType>(NSPredicateSupport)
- (NSSet<ObjectType> *)filteredSetUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSOrderedSet <ObjectType>(NSPredicateSupport)
- (NSOrderedSet<ObjectType> *)filteredOrderedSetUsingPredicate:
    (NSPredicate *)predicate;
@end

@interface NSMutableOrderedSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

NS_ASSUME_NONNULL_END
