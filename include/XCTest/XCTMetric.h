#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// Only the three classes below can be measured.
@protocol XCTMetric <NSCopying, NSObject>
@end

/// Time on the monotonic clock.
@interface XCTClockMetric : NSObject <XCTMetric>
@end

/// Processor time, of the process unless it is limited.
@interface XCTCPUMetric : NSObject <XCTMetric>
- (instancetype)initLimitingToCurrentThread:(BOOL)limitToCurrentThread;
@end

/// The growth of the process's resident memory.
@interface XCTMemoryMetric : NSObject <XCTMetric>
@end

typedef NS_OPTIONS(NSUInteger, XCTMeasurementInvocationOptions) {
  XCTMeasurementInvocationNone = 0,
  XCTMeasurementInvocationManuallyStart = 1 << 0,
  XCTMeasurementInvocationManuallyStop = 1 << 1,
};

@interface XCTMeasureOptions : NSObject <NSCopying>
@property(class, readonly, copy) XCTMeasureOptions *defaultOptions;
@property(nonatomic) XCTMeasurementInvocationOptions invocationOptions;
/// 5 at first. The block runs once more than this, to warm up.
@property(nonatomic) NSUInteger iterationCount;
@end

NS_ASSUME_NONNULL_END
