// Each macro takes an optional format and its arguments last, evaluates its
// operands once, and counts an exception in them as a failure.

#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

/// Gives nil for an empty format.
FOUNDATION_EXPORT NSString *_Nullable _XCTMessage(NSString *format, ...);
/// Records "`claim` failed: `detail` - `message`" for the running test.
FOUNDATION_EXPORT void _XCTFail(const char *file, NSUInteger line,
                                const char *_Nullable claim,
                                NSString *_Nullable detail,
                                NSString *_Nullable message);
FOUNDATION_EXPORT void _XCTSkip(const char *file, NSUInteger line,
                                NSString *_Nullable message)
    __attribute__((noreturn));
/// Gives `object`, but throws it on if it is what ends a test early.
FOUNDATION_EXPORT id _XCTCaught(id object);
FOUNDATION_EXPORT NSString *_XCTDescribe(const volatile void *value,
                                         const char *type);

NS_ASSUME_NONNULL_END

// clang-format off
#define _XCTReport(claim, detail, ...) \
  _XCTFail(__FILE__, __LINE__, claim, detail, _XCTMessage(@"" __VA_ARGS__))

#define _XCTCheck(claim, setup, holds, detail, ...) \
  do { \
    @try { \
      setup; \
      if (!(holds)) \
        _XCTReport(claim, detail, __VA_ARGS__); \
    } @catch (NSException *_xctThrown) { \
      _XCTReport(claim, _XCTMessage(@"throwing \"%@\"", _xctThrown.reason), __VA_ARGS__); \
    } \
  } while (0)

#define _XCTValue(value) _XCTDescribe(&value, @encode(__typeof__(value)))

#define _XCTCompare(claim, a, b, holds, instead, ...) \
  _XCTCheck(claim, __typeof__(a) _xctA = (a); __typeof__(b) _xctB = (b), holds, \
            _XCTMessage(@"(\"%@\") %s (\"%@\")", _XCTValue(_xctA), instead, _XCTValue(_xctB)), \
            __VA_ARGS__)

#define _XCTCompareObjects(claim, a, b, holds, instead, ...) \
  _XCTCheck(claim, id _xctA = (a); id _xctB = (b), holds, \
            _XCTMessage(@"(\"%@\") %s (\"%@\")", _xctA, instead, _xctB), __VA_ARGS__)

#define _XCTAreClose(accuracy) \
  (_xctA == _xctB || (_xctA > _xctB ? _xctA - _xctB : _xctB - _xctA) <= (accuracy))

#define _XCTCheckThrown(claim, expression, holds, ...) \
  do { \
    id _xctThrown = nil; \
    @try { \
      (void)(expression); \
    } @catch (id _xctCaught) { \
      _xctThrown = _XCTCaught(_xctCaught); \
    } \
    if (!(holds)) \
      _XCTReport(claim, _xctThrown ? _XCTMessage(@"throwing \"%@\"", _xctThrown) : nil, __VA_ARGS__); \
  } while (0)

#define XCTFail(...) _XCTReport(NULL, nil, __VA_ARGS__)

#define XCTAssert(e, ...) _XCTCheck("((" #e ") is true)", , e, nil, __VA_ARGS__)
#define XCTAssertTrue(e, ...) _XCTCheck("((" #e ") is true)", , e, nil, __VA_ARGS__)
#define XCTAssertFalse(e, ...) _XCTCheck("((" #e ") is false)", , !(e), nil, __VA_ARGS__)
#define XCTAssertNil(e, ...) \
  _XCTCheck("((" #e ") == nil)", id _xctA = (e), !_xctA, _XCTMessage(@"\"%@\"", _xctA), __VA_ARGS__)
#define XCTAssertNotNil(e, ...) _XCTCheck("((" #e ") != nil)", id _xctA = (e), _xctA, nil, __VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...) \
  _XCTCompareObjects("((" #a ") equal to (" #b "))", a, b, _xctA == _xctB || [_xctA isEqual:_xctB], \
                     "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...) \
  _XCTCompareObjects("((" #a ") not equal to (" #b "))", a, b, _xctA != _xctB && ![_xctA isEqual:_xctB], \
                     "is equal to", __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...) \
  _XCTCompareObjects("((" #a ") identical to (" #b "))", a, b, _xctA == _xctB, "is not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...) \
  _XCTCompareObjects("((" #a ") not identical to (" #b "))", a, b, _xctA != _xctB, "is identical to", __VA_ARGS__)

#define XCTAssertEqual(a, b, ...) \
  _XCTCompare("((" #a ") equal to (" #b "))", a, b, _xctA == _xctB, "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) \
  _XCTCompare("((" #a ") not equal to (" #b "))", a, b, _xctA != _xctB, "is equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...) \
  _XCTCompare("((" #a ") greater than (" #b "))", a, b, _xctA > _xctB, "is not greater than", __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...) \
  _XCTCompare("((" #a ") greater than or equal to (" #b "))", a, b, _xctA >= _xctB, "is less than", __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...) \
  _XCTCompare("((" #a ") less than (" #b "))", a, b, _xctA < _xctB, "is not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...) \
  _XCTCompare("((" #a ") less than or equal to (" #b "))", a, b, _xctA <= _xctB, "is greater than", __VA_ARGS__)
#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...) \
  _XCTCompare("((" #a ") equal to (" #b ") +/- (" #accuracy "))", a, b, _XCTAreClose(accuracy), \
              "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...) \
  _XCTCompare("((" #a ") not equal to (" #b ") +/- (" #accuracy "))", a, b, !_XCTAreClose(accuracy), \
              "is equal to", __VA_ARGS__)

#define XCTAssertThrows(e, ...) _XCTCheckThrown("((" #e ") throws)", e, _xctThrown, __VA_ARGS__)
#define XCTAssertNoThrow(e, ...) _XCTCheckThrown("((" #e ") does not throw)", e, !_xctThrown, __VA_ARGS__)
#define XCTAssertThrowsSpecific(e, kind, ...) \
  _XCTCheckThrown("((" #e ") throws <" #kind ">)", e, [_xctThrown isKindOfClass:[kind class]], __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(e, kind, wanted, ...) \
  _XCTCheckThrown("((" #e ") throws <" #kind ", " #wanted ">)", e, \
                  [_xctThrown isKindOfClass:[kind class]] && [[(NSException *)_xctThrown name] isEqual:(wanted)], \
                  __VA_ARGS__)
#define XCTAssertNoThrowSpecific(e, kind, ...) \
  _XCTCheckThrown("((" #e ") does not throw <" #kind ">)", e, ![_xctThrown isKindOfClass:[kind class]], __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(e, kind, unwanted, ...) \
  _XCTCheckThrown("((" #e ") does not throw <" #kind ", " #unwanted ">)", e, \
                  !([_xctThrown isKindOfClass:[kind class]] && [[(NSException *)_xctThrown name] isEqual:(unwanted)]), \
                  __VA_ARGS__)

// Libraries build assertions of their own on these two of Apple's.
#define _XCTPrimitiveFail(test, ...) XCTFail(__VA_ARGS__)
#define _XCTRegisterFailure(test, condition, ...) _XCTReport(NULL, condition, __VA_ARGS__)

#define XCTSkip(...) _XCTSkip(__FILE__, __LINE__, _XCTMessage(@"" __VA_ARGS__))
#define XCTSkipIf(e, ...) do { if (e) XCTSkip(__VA_ARGS__); } while (0)
#define XCTSkipUnless(e, ...) do { if (!(e)) XCTSkip(__VA_ARGS__); } while (0)
// clang-format on
