#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSErrorDomain const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) {
  XCTestErrorCodeTimeoutWhileWaiting,
  XCTestErrorCodeFailureWhileWaiting,
};

NS_ASSUME_NONNULL_END
