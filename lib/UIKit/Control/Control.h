#import "View/View.h"

@interface UIControl ()
- (void)_sendActions:(UIControlEvents)events event:(UIEvent *)event;
/// Tells the targets that the user has changed the value.
- (void)_valueDidChange:(UIEvent *)event;
@end

/// What a tap on one of UIKit's own controls does. These win over the tap
/// recognisers of their ancestors, which other controls do not.
@protocol _UITappable
- (void)_tapAt:(CGPoint)point event:(UIEvent *)event;
@end

@interface UIButton () <_UITappable>
@property(nonatomic) UIButtonType buttonType;
@end

@interface UISlider ()
/// Drags the thumb there, and lets go.
- (void)_slideTo:(float)value;
@end

/// What a script can type into.
@protocol _UIEditor <UIKeyInput>
- (void)_pressReturn;
@end
@interface UITextField () <_UIEditor, _UITappable>
@end
@interface UITextView () <_UIEditor>
@end

@interface UIScrollView ()
/// What a finger does. The distance is from where it began.
- (void)_beginDragging;
- (void)_dragTo:(CGPoint)distance;
- (void)_endDragging;
/// The nearest offset that shows nothing beyond the content.
- (CGPoint)_clampedOffset:(CGPoint)offset;
/// Where the content moves on to, when the finger lifts.
- (CGPoint)_restingOffsetNear:(CGPoint)offset;
@end

/// Whether a finger is dragging some scroll view. The main run loop is stopped
/// when that changes, so that it can go on in the other mode.
BOOL isScrolling(void);
