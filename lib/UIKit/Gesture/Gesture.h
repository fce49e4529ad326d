#import "View/View.h"

/// Gives an event's touches to the recognisers, and then to their views.
void deliverTouches(UIEvent *event);
/// Acts on the states that recognisers have asked for.
void resolveGestures(void);
/// Whether one still waits, as a double tap does for its second.
BOOL gesturesArePending(void);

/// Calls the method of a responder or recogniser for that phase.
void sendTouches(id receiver, UITouchPhase phase, NSSet<UITouch *> *touches,
                 UIEvent *event);

static inline BOOL isUnderWay(UIGestureRecognizerState state) {
  return state == UIGestureRecognizerStateBegan ||
         state == UIGestureRecognizerStateChanged;
}

@interface UIGestureRecognizer ()
/// What was last given to -setState:, until that has been acted on.
@property(nonatomic) UIGestureRecognizerState _wantedState;
/// Those that it follows.
@property(nonatomic, readonly) NSMutableArray<UITouch *> *_touches;
/// Takes the state, and sends the actions unless it has failed.
- (void)_enterState:(UIGestureRecognizerState)state;
- (BOOL)_waitsFor:(UIGestureRecognizer *)other;
- (BOOL)_excludes:(UIGestureRecognizer *)other;
/// Makes it ready for the next gesture.
- (void)_startOver;
@end
