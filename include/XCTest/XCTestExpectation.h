#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// Something that a test waits for, once.
@interface XCTestExpectation : NSObject
- (instancetype)initWithDescription:(NSString *)expectationDescription;
@property(copy) NSString *expectationDescription;
/// The wait fails if it is fulfilled, and so takes its whole time.
@property(getter=isInverted) BOOL inverted;
/// 1 at first.
@property(nonatomic) NSUInteger expectedFulfillmentCount;
/// Makes one -fulfill too many raise. On after -expectationWithDescription:.
@property BOOL assertForOverFulfill;
/// On any thread.
- (void)fulfill;
@end

NS_ASSUME_NONNULL_END
