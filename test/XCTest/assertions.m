// Each macro when it holds and when it fails: with ARC, and as Objective-C++ without.
// DEFINE: %{compile} = objc-rewrite-cc -Wall -Wextra -Werror -framework XCTest -o %t
// DEFINE: %{check} = not %t | FileCheck %s --implicit-check-not=error:
// RUN: %{compile} -fobjc-arc %s && %{check}
// RUN: %{compile} --cxx=%clangxx -x objective-c++ %s && %{check}
#import <XCTest/XCTest.h>

static int boom(void) { @throw [NSException exceptionWithName:@"Boom" reason:@"why" userInfo:nil]; }

@interface Macros : XCTestCase
@end
@implementation Macros

- (void)testAllHold {
  NSString *a = @"a", *copy = [NSMutableString stringWithString:a];
  int uses = 0;
  XCTAssert(++uses, @"%d", boom());
  XCTAssertTrue(a);
  XCTAssertFalse(++uses == 0);
  XCTAssertNil(nil);
  XCTAssertNotNil(a);
  XCTAssertEqual(++uses, 3);
  XCTAssertNotEqual(a, copy);
  XCTAssertEqualObjects(a, copy);
  XCTAssertEqualObjects(nil, nil);
  XCTAssertNotEqualObjects(a, nil);
  XCTAssertIdentical(a, a);
  XCTAssertNotIdentical(a, copy);
  XCTAssertGreaterThan(2, 1);
  XCTAssertGreaterThanOrEqual(1, 1);
  XCTAssertLessThan(1, 1.5);
  XCTAssertLessThanOrEqual(1, 1);
  XCTAssertEqualWithAccuracy(1u, 2u, 1u);
  XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
  XCTAssertNotEqualWithAccuracy(1.0, 1.2, 0.1);
  XCTAssertThrows(boom());
  XCTAssertNoThrow(++uses);
  XCTAssertThrowsSpecific(boom(), NSException);
  XCTAssertThrowsSpecificNamed(boom(), NSException, @"Boom");
  XCTAssertNoThrowSpecific(boom(), NSString);
  XCTAssertNoThrowSpecificNamed(boom(), NSException, @"Bang");
  XCTAssertEqual(uses, 4);
}
// CHECK: '-[Macros testAllHold]' passed

- (void)testNoneHolds {
  NSString *a = @"a";
  XCTAssert(1 > 2, @"%@ 100%%", a); // CHECK: assertions.m:[[@LINE]]: error: -[Macros testNoneHolds] : ((1 > 2) is true) failed - a 100%
  XCTAssertTrue(4 % 2);             // CHECK: error: {{.*}} : ((4 % 2) is true) failed{{$}}
  XCTAssertFalse(YES);              // CHECK: error: {{.*}} : ((YES) is false) failed
  XCTAssertNil(a);                  // CHECK: error: {{.*}} : ((a) == nil) failed: "a"
  XCTAssertNotNil(nil);             // CHECK: error: {{.*}} : ((nil) != nil) failed
  XCTAssertEqual(a.length, 2ul);    // CHECK: error: {{.*}} : ((a.length) equal to (2ul)) failed: ("1") is not equal to ("2")
  XCTAssertEqual(_cmd, @selector(init)); // CHECK: error: {{.*}} ("testNoneHolds") is not equal to ("init")
  XCTAssertEqual(boom(), 1);        // CHECK: error: {{.*}} : ((boom()) equal to (1)) failed: throwing "why"
  XCTAssertNotEqual(-1, -1);        // CHECK: error: {{.*}} ("-1") is equal to ("-1")
  XCTAssertEqualObjects(a, nil);    // CHECK: error: {{.*}} : ((a) equal to (nil)) failed: ("a") is not equal to ("(null)")
  XCTAssertNotEqualObjects(a, a);   // CHECK: error: {{.*}} ("a") is equal to ("a")
  XCTAssertIdentical(a, @1);        // CHECK: error: {{.*}} ("a") is not identical to ("1")
  XCTAssertNotIdentical(a, a);      // CHECK: error: {{.*}} ("a") is identical to ("a")
  XCTAssertGreaterThan(1, 1);       // CHECK: error: {{.*}} ("1") is not greater than ("1")
  XCTAssertGreaterThanOrEqual(0.5f, 1); // CHECK: error: {{.*}} ("0.5") is less than ("1")
  XCTAssertLessThan(1, 1);          // CHECK: error: {{.*}} ("1") is not less than ("1")
  XCTAssertLessThanOrEqual(2, 1);   // CHECK: error: {{.*}} ("2") is greater than ("1")
  XCTAssertEqualWithAccuracy(NAN, 1, 9);  // CHECK: error: {{.*}} : ((NAN) equal to (1) +/- (9)) failed
  XCTAssertNotEqualWithAccuracy(1, 2, 1); // CHECK: error: {{.*}} : ((1) not equal to (2) +/- (1)) failed
  XCTAssertThrows(a);               // CHECK: error: {{.*}} : ((a) throws) failed{{$}}
  XCTAssertNoThrow(boom());         // CHECK: error: {{.*}} : ((boom()) does not throw) failed: throwing "why"
  XCTAssertThrowsSpecific(boom(), NSString);                  // CHECK: error: {{.*}} : ((boom()) throws <NSString>) failed
  XCTAssertThrowsSpecificNamed(boom(), NSException, @"Bang"); // CHECK: error: {{.*}} throws <NSException, @"Bang">) failed
  XCTAssertNoThrowSpecific(boom(), NSException);                // CHECK: error: {{.*}} does not throw <NSException>) failed
  XCTAssertNoThrowSpecificNamed(boom(), NSException, @"Boom");  // CHECK: error: {{.*}} does not throw <NSException, @"Boom">) failed
}
@end

/// Matcher libraries test themselves this way.
@interface Overriding : XCTestCase
@end
@implementation Overriding
- (void)recordFailureWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line expected:(BOOL)expected {
  [super recordFailureWithDescription:text.uppercaseString inFile:@"/a b.m" atLine:line expected:expected];
}
- (void)recordIssue:(XCTIssue *)issue {
  XCTSourceCodeLocation *place = issue.sourceCodeContext.location;
  printf("%s at %s:%ld\n", issue.compactDescription.UTF8String, place.fileURL.path.UTF8String, place.lineNumber);
}
- (void)test {
  XCTFail(@"kept"); // CHECK: FAILED - KEPT at /a b.m:[[@LINE]]
}
@end
// CHECK-NEXT: '-[Overriding test]' passed

@interface OverridingOnlyTheOlder : XCTestCase
@end
@implementation OverridingOnlyTheOlder
- (void)recordFailureWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line expected:(BOOL)expected {
  printf("seen: %s %d\n", text.UTF8String, expected);
}
- (void)test {
  [self recordIssue:[[XCTIssue alloc] initWithType:XCTIssueTypeAssertionFailure compactDescription:@"issue"]];
  boom();
}
@end
// CHECK: seen: issue 1
// CHECK-NEXT: seen: failed: caught "Boom", "why" 0
// CHECK: Executed 4 tests, with 25 failures (0 unexpected)
