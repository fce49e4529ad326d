#import <AppKit/NSApplication.h>

NS_ASSUME_NONNULL_BEGIN

/// On a Mac a field posts this as its user types. Here only a program can.
FOUNDATION_EXPORT NSNotificationName const NSControlTextDidChangeNotification;
FOUNDATION_EXPORT NSNotificationName const NSTextDidChangeNotification;

@interface NSControl : NSView
@property(nonatomic, nullable, weak) id target;
@property(nonatomic, nullable) SEL action;
@property(nonatomic) NSInteger tag;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@property(nonatomic, nullable, copy) id objectValue;
@property(nonatomic, copy) NSString *stringValue;
@property(nonatomic) NSInteger integerValue;
@property(nonatomic) double doubleValue;
- (BOOL)sendAction:(nullable SEL)action to:(nullable id)target;
- (void)performClick:(nullable id)sender;
@end

@interface NSText : NSView
@property(nonatomic, copy) NSString *string;
/// Adds to the end, as typing would, and posts NSTextDidChangeNotification.
- (void)insertText:(NSString *)text;
@end

NS_ASSUME_NONNULL_END
