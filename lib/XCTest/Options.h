// A test program's command line. docs/xctest.md describes it.

#import <Foundation/Foundation.h>

@interface _XCTOptions : NSObject
/// Prints the fault and the usage, and gives nil, if the arguments are wrong.
+ (instancetype)optionsWithArguments:(NSArray<NSString *> *)arguments;
/// Each is `Class` or `Class/testName`. With none in `only`, all are wanted.
@property(readonly) NSMutableOrderedSet<NSString *> *only, *skip;
@property(readonly) BOOL listsTests, staysInProcess;
@property(readonly) NSString *junitPath;
/// The seconds that a test gets which asks for `allowance`, or with 0 for
/// nothing in particular. Gives 0 for no limit.
- (NSTimeInterval)limitFor:(NSTimeInterval)allowance;
@end

/// Writes to standard error.
void printError(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
