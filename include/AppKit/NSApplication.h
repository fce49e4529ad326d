#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

@class NSApplication;

FOUNDATION_EXPORT NSNotificationName const
    NSApplicationWillFinishLaunchingNotification,
    NSApplicationDidFinishLaunchingNotification,
    NSApplicationWillTerminateNotification;

@interface NSResponder : NSObject
@end

@interface NSView : NSResponder
- (instancetype)initWithFrame:(NSRect)frame;
@property(nonatomic) NSRect frame;
@end

@interface NSWindow : NSResponder
@property(nonatomic, copy) NSString *title;
@end

@interface NSViewController : NSResponder
@property(nonatomic) NSView *view;
@property(nonatomic, nullable) id representedObject;
- (void)loadView;
- (void)viewDidLoad;
@end

@protocol NSApplicationDelegate <NSObject>
@optional
- (void)applicationWillFinishLaunching:(NSNotification *)notification;
- (void)applicationDidFinishLaunching:(NSNotification *)notification;
- (void)applicationWillTerminate:(NSNotification *)notification;
@end

@interface NSApplication : NSResponder
@property(class, nonatomic, readonly) NSApplication *sharedApplication;
@property(nonatomic, nullable, weak) id<NSApplicationDelegate> delegate;
/// Launches, runs for a second and terminates.
- (void)run;
- (void)terminate:(nullable id)sender;
@end

FOUNDATION_EXPORT NSApplication *_Nullable NSApp;
/// Makes the classes that Xcode's template calls AppDelegate and
/// ViewController.
FOUNDATION_EXPORT int NSApplicationMain(int argc,
                                        const char *_Nonnull argv[_Nonnull]);

NS_ASSUME_NONNULL_END
