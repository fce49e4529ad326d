#import "View/View.h"

@interface UIButton ()
@property(nonatomic) UIButtonType buttonType;
@end

@interface UITextField ()
- (void)_pressReturn;
@end

@interface UIScrollView ()
/// Scrolls as a finger would, with the run loop in its tracking mode.
- (void)_dragBy:(CGPoint)distance duration:(NSTimeInterval)seconds;
/// The nearest offset that shows nothing beyond the content.
- (CGPoint)_clampedOffset:(CGPoint)offset;
@end
