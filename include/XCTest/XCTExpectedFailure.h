#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTExpectedFailureOptions : NSObject <NSCopying>
/// Options that do not insist on a failure.
+ (XCTExpectedFailureOptions *)nonStrictOptions;
/// Which issues are expected; at first, all.
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property(getter=isEnabled) BOOL enabled;
/// YES at first: the test fails if no issue matches.
@property(getter=isStrict) BOOL strict;
@end

@interface XCTExpectedFailure : NSObject
@property(nullable, readonly, copy) NSString *failureReason;
@property(readonly) XCTIssue *issue;
@end

/// From here to the test's end, failures on any thread are expected.
FOUNDATION_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
FOUNDATION_EXPORT void
XCTExpectFailureWithOptions(NSString *_Nullable reason,
                            XCTExpectedFailureOptions *options);

/// Failures on this thread are expected while the block runs.
FOUNDATION_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason,
                                               NS_NOESCAPE void (^block)(void));
FOUNDATION_EXPORT void
XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason,
                                   XCTExpectedFailureOptions *options,
                                   NS_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END
