// What a waiter and the kinds of expectation know of each other.

#import <XCTest/XCTWaiter.h>

@interface XCTestExpectation ()
@property(readonly) BOOL xct_isFulfilled;
@property(readonly) BOOL xct_wasWaitedOn;
/// The waiting thread calls this again and again, for a subclass to look.
- (void)xct_poll;
/// The wait is over, and a subclass stops watching.
- (void)xct_finish;
@end

@interface XCTWaiter ()
/// Of the last wait.
@property(readonly) NSTimeInterval xct_timeout;
@end

/// Raises NSInternalInconsistencyException, in Apple's words.
void raiseViolation(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2)
    __attribute__((noreturn));
