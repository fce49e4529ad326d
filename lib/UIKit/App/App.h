#import "Controller/Controller.h"

@interface UIApplication ()
- (void)_enterForeground;
- (void)_enterBackground;
- (void)_warnOfMemory;
- (void)_terminate __attribute__((noreturn));
@end

/// The entries for the app's scenes in Info.plist.
NSArray<NSDictionary *> *sceneConfigurations(void);
/// Makes the app's one scene, with its delegate but no window yet.
UIWindowScene *makeScene(UIApplication *application,
                         UISceneConnectionOptions *options);
UIWindow *currentKeyWindow(void);

/// From the back to the front.
NSArray<UIWindow *> *allWindows(void);

/// What a user does. Each gives nil, or says why it could not be done.
NSString *tapPoint(CGPoint point, NSUInteger taps);
NSString *tapTitle(NSString *title);
/// Puts a finger down, moves it and lifts it, all in that time.
NSString *dragFinger(CGPoint from, CGPoint to, NSTimeInterval seconds);
/// Spreads and turns two fingers about a point.
NSString *twistFingers(CGPoint middle, CGFloat scale, CGFloat angle);
NSString *selectCell(NSIndexPath *path);
NSString *deleteCell(NSIndexPath *path);
NSString *scrollBy(CGFloat distance, NSTimeInterval seconds);
NSString *slideTo(float value);
NSString *typeText(NSString *text);
NSString *pressReturn(void);
NSString *pressBackspace(void);
NSString *shakeDevice(void);
NSString *goBack(void);

/// Taps a point of a view, whatever hit testing would say.
void tapView(UIView *view, CGPoint point);
void printViewTree(void);
/// Whether something on the screen has a way to answer a tap.
BOOL awaitsTaps(void);

/// Carries out OBJC_APP_SCRIPT, a command at a time, and then ends the app.
void startScript(void);
/// Goes on with the present command after that time. The next one waits.
void continueAfter(NSTimeInterval seconds, void (^rest)(void));
