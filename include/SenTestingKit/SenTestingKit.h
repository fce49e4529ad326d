// OCUnit, which came before XCTest, in terms of XCTest. An assertion takes a
// format that may be nil, and its arguments.

#import <XCTest/XCTest.h>

NS_ASSUME_NONNULL_BEGIN

@interface SenTestCase : XCTestCase
- (void)failWithException:(NSException *)exception;
/// Makes a failure end the test.
- (void)raiseAfterFailure;
@end

FOUNDATION_EXPORT NSExceptionName const SenTestFailureException;
FOUNDATION_EXPORT NSString *const SenTestFilenameKey,
    *const SenTestLineNumberKey;

@interface NSException (SenTestFailure)
+ (NSException *)failureInFile:(NSString *)file
                        atLine:(int)line
               withDescription:(nullable NSString *)format, ...;
@end

FOUNDATION_EXPORT NSString *STComposeString(NSString *_Nullable format, ...);
/// The two need one type, which may be a struct. But integers of any sizes
/// compare, since tests of this age took an NSInteger for an int.
FOUNDATION_EXPORT BOOL _STAreEqual(const void *first, const char *firstType,
                                   const void *second, const char *secondType);

NS_ASSUME_NONNULL_END

// clang-format off
#define STFail(...) XCTFail(@"%@", STComposeString(__VA_ARGS__))
#define STAssertNil(e, ...) XCTAssertNil(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertNotNil(e, ...) XCTAssertNotNil(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertTrue(e, ...) XCTAssertTrue(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertFalse(e, ...) XCTAssertFalse(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertTrueNoThrow STAssertTrue
#define STAssertFalseNoThrow STAssertFalse
#define STAssertEqualObjects(a, b, ...) XCTAssertEqualObjects(a, b, @"%@", STComposeString(__VA_ARGS__))
#define STAssertEquals(a, b, ...) \
  _XCTCompare("((" #a ") equal to (" #b "))", a, b, \
              _STAreEqual(&_xctA, @encode(__typeof__(_xctA)), &_xctB, @encode(__typeof__(_xctB))), \
              "differs in value or type from", @"%@", STComposeString(__VA_ARGS__))
#define STAssertEqualsWithAccuracy(a, b, accuracy, ...) \
  XCTAssertEqualWithAccuracy(a, b, accuracy, @"%@", STComposeString(__VA_ARGS__))
#define STAssertThrows(e, ...) XCTAssertThrows(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertNoThrow(e, ...) XCTAssertNoThrow(e, @"%@", STComposeString(__VA_ARGS__))
#define STAssertThrowsSpecific(e, kind, ...) XCTAssertThrowsSpecific(e, kind, @"%@", STComposeString(__VA_ARGS__))
#define STAssertNoThrowSpecific(e, kind, ...) XCTAssertNoThrowSpecific(e, kind, @"%@", STComposeString(__VA_ARGS__))
#define STAssertThrowsSpecificNamed(e, kind, name, ...) \
  XCTAssertThrowsSpecificNamed(e, kind, name, @"%@", STComposeString(__VA_ARGS__))
#define STAssertNoThrowSpecificNamed(e, kind, name, ...) \
  XCTAssertNoThrowSpecificNamed(e, kind, name, @"%@", STComposeString(__VA_ARGS__))
// clang-format on
