#import <Foundation/NSPredicate.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSCompoundPredicateType) {
  NSNotPredicateType,
  NSAndPredicateType,
  NSOrPredicateType,
};

/// An AND of nothing is true, and an OR of nothing is false.
@interface NSCompoundPredicate : NSPredicate
+ (NSCompoundPredicate *)andPredicateWithSubpredicates:
    (NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)orPredicateWithSubpredicates:
    (NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate;
- (instancetype)initWithType:(NSCompoundPredicateType)type
               subpredicates:(NSArray<NSPredicate *> *)subpredicates;
@property(readonly) NSCompoundPredicateType compoundPredicateType;
@property(readonly, copy) NSArray *subpredicates;
@end

NS_ASSUME_NONNULL_END
