#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestSuite : XCTest
/// The default suite of each test class in the program.
@property(class, readonly) XCTestSuite *defaultTestSuite;
/// A case for each of the class's +testInvocations, between its +setUp and
/// +tearDown.
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
/// `Class` or `Class/testName`. The suite is empty if there is no such test.
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
+ (instancetype)testSuiteWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;
@property(readonly, copy) NSArray<__kindof XCTest *> *tests;
- (void)addTest:(XCTest *)test;
@end

NS_ASSUME_NONNULL_END
