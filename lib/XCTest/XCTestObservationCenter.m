#import "Log.h"
#import "Running.h"

@implementation XCTestObservationCenter {
  NSArray<id<XCTestObservation>> *_observers;
  NSUInteger _suspensions;
}

+ (XCTestObservationCenter *)sharedTestObservationCenter {
  static XCTestObservationCenter *center;
  @synchronized(XCTestObservationCenter.class) {
    if (!center) {
      center = [XCTestObservationCenter new];
      center->_observers = @[ _XCTLog.sharedLog ];
    }
    return center;
  }
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    NSArray *observers = _observers ?: @[];
    if ([observers indexOfObjectIdenticalTo:observer] == NSNotFound)
      _observers = [observers arrayByAddingObject:observer];
  }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    NSMutableArray *observers = [_observers mutableCopy];
    [observers removeObjectIdenticalTo:observer];
    _observers = observers;
  }
}

/// Private on Apple's systems too. Testing libraries declare it themselves, to
/// run failing specs inside a test that passes.
- (void)_suspendObservationForBlock:(void (^)(void))block {
  @synchronized(self) {
    _suspensions++;
  }
  @try {
    block();
  } @finally {
    @synchronized(self) {
      _suspensions--;
    }
  }
}

static NSArray *listeningObservers(void) {
  XCTestObservationCenter *center =
      XCTestObservationCenter.sharedTestObservationCenter;
  @synchronized(center) {
    return center->_suspensions ? nil : center->_observers;
  }
}

@end

void tellObservers(SEL method,
                   NS_NOESCAPE void (^tell)(id<_XCTestObservation>)) {
  for (id observer in listeningObservers())
    if ([observer respondsToSelector:method])
      tell(observer);
}

void tellObserversInReverse(SEL method,
                            NS_NOESCAPE void (^tell)(id<_XCTestObservation>)) {
  for (id observer in listeningObservers().reverseObjectEnumerator)
    if ([observer respondsToSelector:method])
      tell(observer);
}
