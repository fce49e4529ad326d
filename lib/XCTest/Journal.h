// The record of a run, in a file that outlives the launches that write it.
// Resuming after a crash, the exit status and JUnit XML all come from it.

#import "Log.h"

@interface _XCTFailureRecord : NSObject
@property NSString *place, *text;
@property BOOL isUnexpected;
@end

/// What the journal says of one test case, or of one suite apart from its
/// tests.
@interface _XCTResult : NSObject
/// As in the report.
@property NSString *name;
/// Nil for a suite.
@property NSString *className, *methodName;
@property(readonly) BOOL isTest;
/// `Class/testName`.
@property(readonly) NSString *identifier;
/// The suite that holds it.
@property _XCTResult *parent;
@property NSMutableArray<_XCTFailureRecord *> *failures;
/// Nil unless it was skipped.
@property NSString *skipMessage;
/// On the monotonic clock.
@property NSTimeInterval startTime, duration;
/// The time limit that was set last, and when it runs out; or 0.
@property NSTimeInterval limit, deadline;
@property BOOL hasChildren, hasEnded, diedInSetUp;
@end

@interface _XCTJournal : NSObject
- (instancetype)initWithDescriptor:(int)descriptor;
@property(readonly) int descriptor;

/// Suites and tests nest. The other entries are about the innermost open one.
- (void)begin:(XCTest *)test;
- (void)addIssue:(XCTIssue *)issue;
- (void)addSkip:(NSString *)message;
- (void)addLimit:(NSTimeInterval)limit deadline:(NSTimeInterval)deadline;
- (void)addDeathInSetUp;
- (void)end;

/// In the order of their beginning.
- (NSArray<_XCTResult *> *)read;
@end

/// Over what is in the suites of that name; with nil, over all.
Totals totalsOf(NSArray<_XCTResult *> *results, NSString *suite);

/// Gives NO, after an error, if the file cannot be written.
BOOL writeJUnit(NSArray<_XCTResult *> *results, NSString *path);
