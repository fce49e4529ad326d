// These classes exist only on iOS, so their encodings have its BOOL.
#undef __OBJC_BOOL_IS_BOOL
#define __OBJC_BOOL_IS_BOOL 1

#define _UIKIT_LIBRARY

#import <UIKit/UIKit.h>

/// Defines a string constant whose value is its name.
#define STRING_CONSTANT(name) NSString *const name = @ #name

static const CGFloat StatusBarHeight = 20;
static const UIViewAutoresizing FillsSuperview =
    UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;

/// Whether a delegate has an optional method.
#define ANSWERS(object, name) [(id)(object) respondsToSelector:@selector(name)]

/// Prints a warning, unless the same one was printed before.
void warnOnce(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
void raiseException(NSExceptionName name, NSString *format, ...)
    NS_FORMAT_FUNCTION(2, 3) __attribute__((noreturn));

/// Runs the block in a later turn of the main run loop.
void performLater(void (^block)(void));
/// Whether a block that was given to performLater has yet to run.
BOOL hasPendingWork(void);
NSTimer *performAfter(NSTimeInterval seconds, void (^block)(void));

NSTimer *performInModeAfter(NSTimeInterval seconds, NSRunLoopMode mode,
                            void (^block)(void));

/// Calls a delegate's optional method that takes one object, if it has it.
#define TELL(delegate, name, object)                                           \
  tellDelegate(delegate, @selector(name), object)
void tellDelegate(id delegate, SEL method, id object);
/// The same for a method that gives a BOOL. A delegate without it allows.
#define ALLOWS(delegate, name, object)                                         \
  delegateAllows(delegate, @selector(name), object)
BOOL delegateAllows(id delegate, SEL method, id object);
void postToObservers(NSNotificationName name, id object);

static inline CGFloat clamped(CGFloat value, CGFloat least, CGFloat most) {
  return value > most ? fmax(least, most) : value < least ? least : value;
}

/// Calls a method that takes the sender and the event, or fewer arguments.
void callAction(id target, SEL action, id sender, id event);

/// Makes the calls that the appearance proxies of its classes have recorded,
/// but for what has been set on the object itself.
void applyAppearance(id object);
id appearanceProxyOf(Class cls);

/// A weak target and its action.
@interface _UITargetAction : NSObject
+ (instancetype)target:(id)target action:(SEL)action;
@property(nonatomic, readonly, weak) id target;
@property(nonatomic, readonly) SEL action;
/// Its target has gone. That differs from nil, which is the first responder.
@property(nonatomic, readonly) BOOL isOrphan;
@property(nonatomic) UIControlEvents events;
/// Nil and NULL match all.
- (BOOL)matchesTarget:(id)target action:(SEL)action;
@end

/// What -initWithCoder: gets from a storyboard or nib.
@interface _UINibCoder : NSCoder
@property(nonatomic, copy) void (^configure)(id object);
@end
void configureFromCoder(id object, NSCoder *coder);
