#import <Foundation/NSPredicate.h>

@class NSExpression;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSComparisonPredicateOptions) {
  NSCaseInsensitivePredicateOption = 1,
  NSDiacriticInsensitivePredicateOption = 2,
  /// The strings are compared as they are, whatever the other options.
  NSNormalizedPredicateOption = 4,
};

typedef NS_ENUM(NSUInteger, NSComparisonPredicateModifier) {
  NSDirectPredicateModifier,
  NSAllPredicateModifier,
  NSAnyPredicateModifier,
};

typedef NS_ENUM(NSUInteger, NSPredicateOperatorType) {
  NSLessThanPredicateOperatorType,
  NSLessThanOrEqualToPredicateOperatorType,
  NSGreaterThanPredicateOperatorType,
  NSGreaterThanOrEqualToPredicateOperatorType,
  NSEqualToPredicateOperatorType,
  NSNotEqualToPredicateOperatorType,
  NSMatchesPredicateOperatorType,
  NSLikePredicateOperatorType,
  NSBeginsWithPredicateOperatorType,
  NSEndsWithPredicateOperatorType,
  NSInPredicateOperatorType,
  NSCustomSelectorPredicateOperatorType,
  NSContainsPredicateOperatorType = 99,
  NSBetweenPredicateOperatorType,
};

/// NSNull counts as nil.
@interface NSComparisonPredicate : NSPredicate
+ (NSComparisonPredicate *)
    predicateWithLeftExpression:(NSExpression *)left
                rightExpression:(NSExpression *)right
                       modifier:(NSComparisonPredicateModifier)modifier
                           type:(NSPredicateOperatorType)type
                        options:(NSComparisonPredicateOptions)options;
+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)selector;
- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options;
- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                        customSelector:(SEL)selector;

@property(readonly) NSPredicateOperatorType predicateOperatorType;
@property(readonly) NSComparisonPredicateModifier comparisonPredicateModifier;
@property(readonly, retain) NSExpression *leftExpression;
@property(readonly, retain) NSExpression *rightExpression;
@property(nullable, readonly) SEL customSelector;
@property(readonly) NSComparisonPredicateOptions options;
@end

NS_ASSUME_NONNULL_END
