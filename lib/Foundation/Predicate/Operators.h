#pragma once

#import <Foundation/NSComparisonPredicate.h>

/// What a comparison does with its two values.
@interface NSPredicateOperator : NSObject {
@public
  NSPredicateOperatorType _type;
  NSComparisonPredicateModifier _modifier;
  NSComparisonPredicateOptions _options;
  SEL _selector;
}
/// Raises if there is no such operator. Its class is the one in Apple's
/// archives.
+ (NSPredicateOperator *)operatorWithType:(NSPredicateOperatorType)type
                                 modifier:
                                     (NSComparisonPredicateModifier)modifier
                                  options:(NSComparisonPredicateOptions)options
                                 selector:(SEL)selector;
- (BOOL)holdsBetween:(id)left right:(id)right;
/// As in a format, with the options but not the modifier.
@property(nonatomic, readonly) NSString *symbol;
@end

@interface NSComparisonPredicate ()
- (instancetype)_initWithLeft:(NSExpression *)left
                        right:(NSExpression *)right
                    operation:(NSPredicateOperator *)operation
    __attribute__((objc_method_family(init)));
@end
