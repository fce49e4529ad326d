#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject,
                                                      NSDictionary *change);

/// Fulfilled by a change that the handler accepts; with no handler, by one to
/// the expected value; with neither, by any.
@interface XCTKVOExpectation : XCTestExpectation
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
/// The value that the object has already counts too.
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
@property(readonly, copy) NSString *keyPath;
@property(readonly) id observedObject;
@property(nullable, readonly) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
@property(nullable, copy) XCKeyValueObservingExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
