#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);

/// Fulfilled by a notification, if there is no handler or it agrees.
@interface XCTNSNotificationExpectation : XCTestExpectation
- (instancetype)initWithName:(NSNotificationName)name;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)center;
@property(readonly, copy) NSNotificationName notificationName;
@property(nullable, readonly) id observedObject;
@property(readonly) NSNotificationCenter *notificationCenter;
@property(nullable, copy) XCNotificationExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
