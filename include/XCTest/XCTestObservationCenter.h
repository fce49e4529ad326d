#import <XCTest/XCTestObservation.h>

NS_ASSUME_NONNULL_BEGIN

/// Retains its observers. They hear of starts in the order of adding, and of
/// finishes in reverse.
@interface XCTestObservationCenter : NSObject
@property(class, readonly) XCTestObservationCenter *sharedTestObservationCenter;
- (void)addTestObserver:(id<XCTestObservation>)observer;
- (void)removeTestObserver:(id<XCTestObservation>)observer;
@end

NS_ASSUME_NONNULL_END
