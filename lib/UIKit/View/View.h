#import "Layer/Layer.h"

UIResponder *firstResponder(void);

/// Swaps x and y, so that the code for one axis serves both.
static inline CGSize turned(CGSize size, BOOL turns) {
  return turns ? CGSizeMake(size.height, size.width) : size;
}
static inline CGRect turnedRect(CGRect rect, BOOL turns) {
  return turns ? CGRectMake(rect.origin.y, rect.origin.x, rect.size.height,
                            rect.size.width)
               : rect;
}

/// The setter of a view's property whose change calls for a new layout.
#define LAID_OUT(Type, name, Name)                                             \
  -(void)set##Name : (Type)value {                                             \
    _##name = value;                                                           \
    [self setNeedsLayout];                                                     \
  }

/// What a view tells its controller.
@protocol _UIViewOwner
- (void)_viewWillMoveToWindow:(UIWindow *)window;
- (void)_viewDidMoveToWindow;
- (void)updateViewConstraints;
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
@property(nonatomic) UILayoutGuide *_safeAreaGuide, *_marginsGuide;
@property(nonatomic) BOOL _constraintsAreCurrent;
/// Those that were set, by their axes.
@property(nonatomic) NSMutableDictionary<NSNumber *, NSNumber *> *_huggings,
    *_resistances;
/// Whether a user cannot reach what is behind it, as with an alert.
@property(nonatomic) BOOL _isModal;
/// Sets a class's defaults, whichever initializer was used.
- (void)_setInitialViewState;
/// The text that a user would see, by which a script finds the view.
- (NSString *)_visibleText;
- (void)_subviewDidHideOrShow;
/// Puts `view` where the subview `old` is, or else at the back, and gives it.
- (id)_replacePart:(UIView *)old with:(UIView *)view;
@end

@interface UIView (Installing)
/// Adds a constraint, with no warning that it is not solved.
- (void)_installConstraint:(NSLayoutConstraint *)constraint;
/// Drops the ancestors' constraints on this view, which is leaving them.
- (void)_removeOuterConstraints;
@end

/// The action for a view's change: that of the animation block, or NSNull.
id<CAAction> currentViewAction(void);

@interface UITouch ()
@property(nonatomic) UITouchPhase phase;
@property(nonatomic) NSTimeInterval timestamp;
@property(nonatomic) NSUInteger tapCount;
@property(nonatomic) UIView *view;
@property(nonatomic) UIWindow *window;
@property(nonatomic, copy) NSArray<UIGestureRecognizer *> *gestureRecognizers;
@property(nonatomic) CGPoint _windowPoint, _previousPoint;
@end

@interface UIEvent ()
@property(nonatomic) UIEventType type;
@property(nonatomic) UIEventSubtype subtype;
@property(nonatomic) NSSet<UITouch *> *allTouches;
@end

@interface UIGestureRecognizer ()
@property(nonatomic, weak) UIView *view;
@end
