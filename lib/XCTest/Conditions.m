// The expectations that fulfil themselves.

#import "Expectation.h"
#import <XCTest/XCTest.h>
#include <notify.h>

/// Once fulfilled, they ask no handler again, unless that is to be an error.
static BOOL isSettled(XCTestExpectation *expectation) {
  return expectation.xct_isFulfilled && !expectation.assertForOverFulfill;
}

@implementation XCTKVOExpectation {
  BOOL _isObserving;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
  return [self initWithKeyPath:keyPath
                        object:object
                 expectedValue:nil
                       options:NSKeyValueObservingOptionNew |
                               NSKeyValueObservingOptionOld];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)expectedValue {
  return [self
      initWithKeyPath:keyPath
               object:object
        expectedValue:expectedValue
              options:NSKeyValueObservingOptionNew |
                      NSKeyValueObservingOptionOld |
                      (expectedValue ? NSKeyValueObservingOptionInitial : 0)];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)expectedValue
                        options:(NSKeyValueObservingOptions)options {
  NSString *text = [NSString
      stringWithFormat:@"Expect value of '%@' of %@ to %@", keyPath, object,
                       expectedValue ? [NSString stringWithFormat:@"be '%@'",
                                                                  expectedValue]
                                     : @"change"];
  if ((self = [super initWithDescription:text])) {
    _keyPath = [keyPath copy];
    _observedObject = object;
    _expectedValue = expectedValue;
    _options = options;
    [object addObserver:self forKeyPath:keyPath options:options context:NULL];
    _isObserving = YES;
  }
  return self;
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  if (isSettled(self))
    return;
  XCKeyValueObservingExpectationHandler handler = self.handler;
  if (handler ? handler(object, change)
              : !_expectedValue ||
                    [_expectedValue isEqual:[object valueForKeyPath:keyPath]
                                                ?: NSNull.null])
    [self fulfill];
}

- (void)xct_finish {
  [super xct_finish];
  if (_isObserving)
    [_observedObject removeObserver:self forKeyPath:_keyPath];
  _isObserving = NO;
}

- (void)dealloc {
  [self xct_finish];
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSNotificationName)name {
  return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object {
  return [self initWithName:name
                     object:object
         notificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
  NSString *text =
      [NSString stringWithFormat:@"Expect notification '%@' from %@", name,
                                 object ?: @"any object"];
  if ((self = [super initWithDescription:text])) {
    _notificationName = [name copy];
    _observedObject = object;
    _notificationCenter = center;
    [center addObserver:self
               selector:@selector(xct_hear:)
                   name:name
                 object:object];
  }
  return self;
}

- (void)xct_hear:(NSNotification *)notification {
  XCNotificationExpectationHandler handler = self.handler;
  if (!isSettled(self) && (!handler || handler(notification)))
    [self fulfill];
}

- (void)xct_finish {
  [super xct_finish];
  [_notificationCenter removeObserver:self];
}

- (void)dealloc {
  [_notificationCenter removeObserver:self];
}

@end

@implementation XCTDarwinNotificationExpectation {
  int _token;
}

- (instancetype)initWithNotificationName:(NSString *)name {
  NSString *text =
      [NSString stringWithFormat:@"Expect Darwin notification '%@'", name];
  if ((self = [super initWithDescription:text])) {
    _notificationName = [name copy];
    __weak XCTDarwinNotificationExpectation *weakSelf = self;
    notify_register_dispatch(name.UTF8String, &_token,
                             dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0),
                             ^(__unused int token) {
                               [weakSelf xct_hear];
                             });
  }
  return self;
}

- (void)xct_hear {
  XCTDarwinNotificationExpectationHandler handler = self.handler;
  if (!isSettled(self) && (!handler || handler()))
    [self fulfill];
}

- (void)xct_finish {
  [super xct_finish];
  notify_cancel(_token);
}

- (void)dealloc {
  notify_cancel(_token);
}

@end

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
  NSString *text =
      [NSString stringWithFormat:@"Expect predicate `%@` for object %@",
                                 predicate, object];
  if ((self = [super initWithDescription:text])) {
    _predicate = [predicate copy];
    _object = object;
  }
  return self;
}

- (void)xct_poll {
  XCPredicateExpectationHandler handler = self.handler;
  if (!self.xct_isFulfilled && [_predicate evaluateWithObject:_object] &&
      (!handler || handler()))
    [self fulfill];
}

@end
