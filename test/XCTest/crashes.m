// A crash, an exit or a hang fails one test, and the rest run. JUnit XML has all of it.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework XCTest -o %t
// RUN: { %t -skip-testing:Hanging -junit %t.xml 2>%t.err || echo "status $?"; } | FileCheck %s --implicit-check-not=error:
// RUN: FileCheck %s --check-prefix=STACK < %t.err
// RUN: %python %S/Inputs/read_junit.py %t.xml | FileCheck %s --check-prefix=XML --match-full-lines
//
// Threads that +load has started are there for the tests.
// RUN: not env THREAD_IN_LOAD=1 %t -only-testing:Dying/testExits -only-testing:Threaded | FileCheck %s --check-prefix=THREAD
// THREAD: Test Case '-[Threaded test]' passed
//
// RUN: not %t -only-testing:Hanging -default-test-execution-time-allowance 1.9 \
// RUN:   -maximum-test-execution-time-allowance 2 | FileCheck %s --check-prefix=LIMIT
// RUN: { env DIE_EARLY=1 %t 2>&1 || echo "status $?"; } | FileCheck %s --check-prefix=EARLY
// EARLY: error: before the tests, the process exited with status 0
// EARLY-NEXT: status 1
// RUN: { %t -only-testing:Threaded -in-process -junit %t.absent/x.xml 2>&1 || echo "status $?"; } | FileCheck %s --check-prefix=UNWRITABLE
// UNWRITABLE: error: cannot write {{.*}}x.xml
// UNWRITABLE-NEXT: status 2
#import <XCTest/XCTest.h>

// XML: 9 1 5 2
@interface BadSetUp : XCTestCase
@end
@implementation BadSetUp
+ (void)initialize {
  if (getenv("DIE_EARLY"))
    exit(0);
}
+ (void)setUp { _exit(3); }
- (void)test { abort(); }
@end
// CHECK: error: BadSetUp : the process exited with status 3
// CHECK-NEXT: Restarting after
// CHECK: Test Case '-[BadSetUp test]' skipped
// XML-NEXT: BadSetUp (suite) error 'the process exited with status 3'
// XML-NEXT: BadSetUp test skipped 'setting up its suite ended the process'

@interface Dying : XCTestCase
@end
@implementation Dying
+ (void)tearDown { _exit(4); }

- (void)testAborts {
  printf("last words\n");
  abort();
}
// CHECK: last words
// CHECK-NEXT: error: -[Dying testAborts] : crashed: Aborted
// CHECK-NEXT: Test Case '-[Dying testAborts]' failed
// STACK: -[Dying testAborts] +

- (void)testExits { _exit(0); }
// CHECK: error: -[Dying testExits] : the process exited with status 0

- (void)testFails { XCTFail(@"<a> & \"é\"\n\1%C", (unichar)0xD800); }
// CHECK: error: -[Dying testFails] : failed - <a> & "é"

- (void)testIsKilled { raise(SIGKILL); }
// CHECK: error: -[Dying testIsKilled] : crashed: Killed

- (void)testPasses {}
// CHECK: Test Case '-[Dying testPasses]' passed
// CHECK: error: Dying : the process exited with status 4
@end
// XML-NEXT: Dying testAborts error 'crashed: Aborted'
// XML-NEXT: Dying testExits error 'the process exited with status 0'
// XML-NEXT: Dying testFails failure 'failed - <a> & "\xe9"\n\ufffd{{.*}}'
// XML-NEXT: Dying testIsKilled error 'crashed: Killed'
// XML-NEXT: Dying (suite) error 'the process exited with status 4'
// XML-NEXT: Dying testPasses
// XML-NEXT: Threaded test skipped ''

@interface Hanging : XCTestCase
@end
@implementation Hanging
- (void)testHangs {
  self.executionTimeAllowance = 1;
  XCTAssertEqual(self.executionTimeAllowance, 60);
  pause();
}
- (void)testLast {}
@end
// LIMIT: error: -[Hanging testHangs] : exceeded its time limit of 2 seconds
// LIMIT: Test Case '-[Hanging testLast]' passed

static NSThread *worker;

@interface Threaded : XCTestCase
@end
@implementation Threaded
+ (void)load {
  if (!getenv("THREAD_IN_LOAD"))
    return;
  worker = [[NSThread alloc] initWithBlock:^{
    [NSRunLoop.currentRunLoop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
    [NSRunLoop.currentRunLoop run];
  }];
  [worker start];
}
- (void)test {
  XCTSkipUnless(worker);
  [self performSelector:@selector(self) onThread:worker withObject:nil waitUntilDone:YES];
}
@end
// CHECK: Test Suite 'Selected tests' failed
// CHECK-NEXT: Executed 7 tests, with 2 tests skipped and 6 failures (5 unexpected)
// CHECK-NEXT: status 1
