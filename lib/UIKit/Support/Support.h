#import <UIKit/UIKit.h>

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
void performAfter(NSTimeInterval seconds, void (^block)(void));

/// Calls a method that takes the sender and the event, or fewer arguments.
void callAction(id target, SEL action, id sender, id event);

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
