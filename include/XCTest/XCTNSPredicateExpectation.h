#import <XCTest/XCTestExpectation.h>

@class NSPredicate;

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCPredicateExpectationHandler)(void);

/// Fulfilled when the predicate holds, if there is no handler or it agrees. The
/// waiting thread evaluates it again and again.
@interface XCTNSPredicateExpectation : XCTestExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate
                           object:(nullable id)object;
@property(readonly, copy) NSPredicate *predicate;
@property(nullable, readonly) id object;
@property(nullable, copy) XCPredicateExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
