// Discovery, the order of steps, the filter, the report and the exit status.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Wextra -Werror %s -framework XCTest -o %t
//
// RUN: %t -XCTest Base,Derived | FileCheck %s --check-prefix=PASS --match-full-lines
// RUN: { %t || echo "status $?"; } | FileCheck %s --check-prefix=ALL
// RUN: not %t -XCTest All | FileCheck %s --check-prefix=EVERY
// EVERY: Test Suite 'All tests' failed
// EVERY-NEXT: Executed 12 tests
//
// RUN: %t -XCTest Failing/testSkips,Derived/testB,Derived/testB | FileCheck %s --check-prefix=SOME
// SOME: Test Suite 'Selected tests' passed
// SOME-NEXT: Executed 2 tests, with 1 test skipped and 0 failures (0 unexpected)
//
// RUN: for filter in Absent Base/testAbsent Base/testA/more Bystander Base, '' $'\xff'; do \
// RUN:   %t -XCTest "$filter" 2>&1 || echo "status $?"; done | FileCheck %s --check-prefix=BAD
// BAD-COUNT-7: {{^error: there is no test or test class '.*'[[:space:]]status 2$}}
// RUN: { %t -XCTest 2>&1 || echo "status $?"; } | FileCheck %s --check-prefix=USAGE
// RUN: { %t -default-test-execution-time-allowance soon 2>&1 || echo "status $?"; } | FileCheck %s --check-prefix=USAGE
// USAGE: error: '-{{.*}}' is no option, or its value is missing or wrong
// USAGE-NEXT: usage: {{.*}} [-XCTest
// USAGE: status 2
//
// RUN: %t -list-tests -only-testing:Base -only-testing Derived/testB '-only-testing:Failing/testSkips()' \
// RUN:   -skip-testing:Base/testA -skip-testing:Absent -skip-testing:Failing -- -unknown | tr '\n' ' ' | FileCheck %s --check-prefix=LIST
// LIST: {{^}}Base/testB Derived/testB {{$}}
// RUN: { %t -only-testing:Empty 2>&1 || echo "status $?"; } | FileCheck %s --check-prefix=NONE
// NONE: error: there were no tests to run
// NONE-NEXT: status 1
@import ObjectiveC.runtime;
@import XCTest;

@interface Bystander : NSObject
@end
@implementation Bystander
+ (void)initialize { abort(); }
- (void)testNothing { abort(); }
@end

@interface Base : XCTestCase
@property int uses;
@end
@implementation Base
+ (void)setUp { printf("+setUp %s\n", class_getName(self)); }
+ (void)tearDown { puts("+tearDown"); }
- (BOOL)setUpWithError:(NSError **)error { return printf("setUpWithError ") > 0; }
- (void)setUp { printf("setUp %d ", self.uses++); }
- (void)tearDown { printf("tearDown "); }
- (BOOL)tearDownWithError:(NSError **)error { return puts("tearDownWithError") >= 0; }
- (void)testB { printf("B "); }
- (void)testWithArgument:(int)argument { abort(); }
- (int)testWithResult { abort(); }
+ (void)testOfTheClass { abort(); }
- (void)helper { abort(); }
@end

@implementation Base (More)
- (void)testA {
  [self addTeardownBlock:^{ printf("first "); }];
  [self addTeardownBlock:^{ printf("second "); }];
}
@end

@interface Derived : Base
@end
@implementation Derived
- (void)testB { printf("overridden "); }
@end

//      PASS: Test Suite 'Selected tests' started at {{([0-9]{4}-[0-9]{2}-[0-9]{2} [0-9:]{8}\.[0-9]{3})}}
// PASS-NEXT: Test Suite 'running.m.tmp.xctest' started at {{.*}}
// PASS-NEXT: Test Suite 'Base' started at {{.*}}
// PASS-NEXT: +setUp Base
// PASS-NEXT: Test Case '-[Base testA]' started.
// PASS-NEXT: setUpWithError setUp 0 second first tearDown tearDownWithError
// PASS-NEXT: Test Case '-[Base testA]' passed ({{[0-9]+\.[0-9]{3} seconds}}).
// PASS-NEXT: Test Case '-[Base testB]' started.
// PASS-NEXT: setUpWithError setUp 0 B tearDown tearDownWithError
// PASS-NEXT: Test Case '-[Base testB]' passed {{.*}}
// PASS-NEXT: +tearDown
// PASS-NEXT: Test Suite 'Base' passed at {{.*}}.
// PASS-NEXT: Executed 2 tests, with 0 failures (0 unexpected) in {{[0-9.]+}} ({{[0-9.]+}}) seconds
// PASS-NEXT: Test Suite 'Derived' started at {{.*}}
// PASS-NEXT: +setUp Derived
// PASS-NEXT: Test Case '-[Derived testA]' started.
//      PASS: setUpWithError setUp 0 overridden tearDown tearDownWithError
//      PASS: Test Suite 'Selected tests' passed at {{.*}}.
// PASS-NEXT: Executed 4 tests, with 0 failures (0 unexpected) in {{.*}}

// ALL: Test Suite 'All tests' started
// ALL-NOT: 'Empty'
@interface Empty : XCTestCase
@end
@implementation Empty
@end

@interface Failing : XCTestCase
/// A name that the runner might also have used.
@property NSUInteger failureCount;
@end
@implementation Failing
- (void)tearDown { puts("torn down"); }

// ALL: Test Case '-[Failing testGoesOn]' started.
- (void)testGoesOn {
  XCTFail();             // ALL-NEXT: running.m:[[@LINE]]: error: -[Failing testGoesOn] : failed{{$}}
  XCTFail(@"no. %d", 2); // ALL-NEXT: running.m:[[@LINE]]: error: -[Failing testGoesOn] : failed - no. 2
  [self recordIssue:[[XCTIssue alloc] initWithType:XCTIssueTypeAssertionFailure compactDescription:@"issue"]];
  [self recordFailureWithDescription:@"by hand" inFile:@"data/list.txt" atLine:7 expected:NO];
}
// ALL-NEXT: <unknown>:0: error: -[Failing testGoesOn] : issue
// ALL-NEXT: {{^}}data/list.txt:7: error: -[Failing testGoesOn] : by hand
// ALL-NEXT: torn down
// ALL-NEXT: Test Case '-[Failing testGoesOn]' failed

- (void)testRaises { [NSException raise:@"Trouble" format:@"deep"]; }
// ALL: <unknown>:0: error: -[Failing testRaises] : failed: caught "Trouble", "deep"
// ALL-NEXT: torn down

- (void)testSkips {
  XCTSkipIf(NO);
  XCTSkipUnless(NO, @"not %s", "today"); // ALL: running.m:[[@LINE]]: -[Failing testSkips] : Test skipped - not today
  abort();
}
// ALL-NEXT: torn down
// ALL-NEXT: Test Case '-[Failing testSkips]' skipped

- (void)testStops {
  self.continueAfterFailure = NO;
  XCTAssertThrows(^{ XCTFail(@"the end"); }());
  abort();
}
// ALL: failed - the end
// ALL-NEXT: torn down

- (void)testThread {
  NSConditionLock *done = [[NSConditionLock alloc] initWithCondition:0];
  self.continueAfterFailure = NO;
  [NSThread detachNewThreadWithBlock:^{
    [done lock];
    XCTFail(@"elsewhere");
    [done unlockWithCondition:1];
  }];
  [done lockWhenCondition:1];
  [done unlock];
}
// ALL: -[Failing testThread] : failed - elsewhere
// ALL: Test Suite 'Failing' failed at
// ALL-NEXT: Executed 5 tests, with 1 test skipped and 7 failures (2 unexpected)
@end

@interface NoClassSetUp : XCTestCase
@end
@implementation NoClassSetUp
+ (void)setUp { @throw @"a string"; }
- (void)testA { abort(); }
- (void)testB { abort(); }
@end
// ALL: error: +[NoClassSetUp setUp] : failed: caught a string
// ALL: -[NoClassSetUp testB] : Test skipped - +[NoClassSetUp setUp] failed
// ALL: Test Suite 'NoClassSetUp' failed
// ALL-NEXT: Executed 2 tests, with 2 tests skipped and 1 failure (1 unexpected)

@interface NoSetUp : XCTestCase
@end
@implementation NoSetUp
- (BOOL)setUpWithError:(NSError **)error {
  *error = [NSError errorWithDomain:@"Disk" code:5 userInfo:nil];
  return NO;
}
- (void)test { abort(); }
@end
// ALL: error: -[NoSetUp test] : failed: caught error: "Error Domain=Disk Code=5
// ALL: Executed 1 test, with 1 failure (1 unexpected)

// ALL: Test Suite 'All tests' failed at
// ALL-NEXT: Executed 12 tests, with 3 tests skipped and 9 failures (4 unexpected)
// ALL-NEXT: status 1
