// What testing libraries build on: tests made at run time, suites, runs and observers.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework XCTest -o %t
// RUN: %t -skip-testing:Inner -junit %t.xml | FileCheck %s
// RUN: grep -F '<testsuites tests="5" failures="0" errors="0"' %t.xml
// RUN: %t -list-tests -only-testing:Generated/odd_one | count 1
#import <XCTest/XCTest.h>
#import <objc/runtime.h>

@interface Generated : XCTestCase
@end
@implementation Generated
+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableArray *invocations = [NSMutableArray array];
  for (NSString *name in @[ @"odd_one", @"another" ]) {
    SEL selector = NSSelectorFromString(name);
    class_addMethod(self, selector, imp_implementationWithBlock(^(XCTestCase *test) { printf("ran %s\n", test.name.UTF8String); }), "v@:");
    [invocations addObject:[self testCaseWithSelector:selector].invocation];
  }
  return invocations;
}
@end
// CHECK: ran -[Generated odd_one]
// CHECK: ran -[Generated another]

@interface Inner : XCTestCase
@end
@implementation Inner
- (void)testFails { XCTFail(@"inner"); }
- (void)testRaises { [NSException raise:@"Trouble" format:@""]; }
- (void)testSkips { XCTSkip(); }
@end

@interface Listener : NSObject <XCTestObservation>
@property NSMutableArray *events;
@end
@implementation Listener
- (void)testSuiteWillStart:(XCTestSuite *)suite { [_events addObject:suite.name]; }
- (void)testCaseWillStart:(XCTestCase *)test { [_events addObject:test.name]; }
- (void)testCase:(XCTestCase *)test didFailWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line { [_events addObject:text]; }
- (void)testSuiteDidFinish:(XCTestSuite *)suite { [_events addObject:@(suite.testRun.executionCount)]; }
- (void)testBundleDidFinish:(NSBundle *)bundle { puts("bundle finished"); }
@end

@interface XCTestObservationCenter (Private)
- (void)_suspendObservationForBlock:(void (^)(void))block;
@end

@interface Outer : XCTestCase
@end
@implementation Outer
- (void)testRunsASuite {
  XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
  Listener *listener = [Listener new];
  listener.events = [NSMutableArray array];
  [center addTestObserver:listener];
  [[XCTestSuite testSuiteForTestCaseWithName:@"Inner/testFails"] runTest];
  XCTestSuite *suite = [XCTestSuite testSuiteForTestCaseClass:Inner.class];
  [center _suspendObservationForBlock:^{ [suite runTest]; }];
  XCTAssertEqualObjects(listener.events, (@[ @"Inner", @"-[Inner testFails]", @"failed - inner", @1 ]));

  XCTestSuiteRun *run = (XCTestSuiteRun *)suite.testRun;
  XCTAssertEqualObjects((@[ @(run.testCaseCount), @(run.failureCount), @(run.unexpectedExceptionCount), @(run.skipCount) ]), (@[ @3, @1, @1, @1 ]));
  XCTAssert(!run.hasSucceeded && run.testRuns[2].hasSucceeded && run.testRuns[2].hasBeenSkipped && run.testRuns[0].test == suite.tests[0]);
  XCTAssertEqualObjects([XCTestCase valueForKey:@"allSubclasses"][1], Inner.class);
  XCTAssertEqual(XCTestSuite.defaultTestSuite.testCaseCount, 8u);
}
@end
// CHECK: Test Case '-[Outer testRunsASuite]' passed

@interface Parameterised : XCTestCase
@property int input;
@end
@implementation Parameterised
+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *suite = [XCTestSuite testSuiteWithName:@"Inputs"];
  for (int input = 1; input <= 2; input++) {
    Parameterised *test = [[self alloc] initWithInvocation:self.testInvocations[0]];
    test.input = input;
    [suite addTest:test];
  }
  return suite;
}
- (void)testInput { printf("input %d\n", self.input); }
@end
// CHECK: Test Suite 'Inputs' started
// CHECK: input 1
// CHECK: input 2
// CHECK: Test Suite 'Selected tests' passed
// CHECK-NEXT: Executed 5 tests, with 0 failures
// CHECK-NEXT: bundle finished
