#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCTDarwinNotificationExpectationHandler)(void);

/// Fulfilled by `notify_post`, if there is no handler or it agrees.
@interface XCTDarwinNotificationExpectation : XCTestExpectation
- (instancetype)initWithNotificationName:(NSString *)name;
@property(readonly, copy) NSString *notificationName;
@property(nullable, copy) XCTDarwinNotificationExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
