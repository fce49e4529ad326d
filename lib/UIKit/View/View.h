#import "Support/Support.h"

#define StatusBarHeight 20.0

UIResponder *firstResponder(void);
/// Lays out every window now, rather than in the run loop's next turn.
void layOutWindows(void);
NSArray<UIWindow *> *allWindows(void);

/// What a view tells its controller.
@protocol _UIViewOwner
- (void)_viewWillMoveToWindow:(UIWindow *)window;
- (void)_viewWillLayOut;
- (void)viewDidLayoutSubviews;
/// How much of the view's edges the controller's bars cover.
- (UIEdgeInsets)_barInsets;
@end

@interface UIView ()
@property(nonatomic, weak) UIResponder<_UIViewOwner> *_owner;
/// What a storyboard does when this cell is selected.
@property(nonatomic, copy) void (^_selectionAction)(id cell);
@property(nonatomic)
    NSMutableArray<NSLayoutConstraint *> *_installedConstraints;
@property(nonatomic) UILayoutGuide *_safeAreaGuide;
/// Sets a class's defaults, whichever initializer was used.
- (void)_setInitialViewState;
/// The text that a user would see, by which a script finds the view.
- (NSString *)_visibleText;
@end

@interface UITouch ()
@property(nonatomic) UITouchPhase phase;
@property(nonatomic) NSTimeInterval timestamp;
@property(nonatomic) NSUInteger tapCount;
@property(nonatomic) UIView *view;
@property(nonatomic) UIWindow *window;
@property(nonatomic) CGPoint _windowPoint;
@end

@interface UIEvent ()
@property(nonatomic) NSSet<UITouch *> *allTouches;
@end

@interface UIGestureRecognizer ()
@property(nonatomic, weak) UIView *view;
/// Sends its actions and gives YES, if the touch completes its gesture.
- (BOOL)_recognize:(UITouch *)touch;
@end

void registerWindow(UIWindow *window);
