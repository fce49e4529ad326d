#import <AppKit/AppKit.h>

NSNotificationName const NSApplicationWillFinishLaunchingNotification =
    @"NSApplicationWillFinishLaunchingNotification";
NSNotificationName const NSApplicationDidFinishLaunchingNotification =
    @"NSApplicationDidFinishLaunchingNotification";
NSNotificationName const NSApplicationWillTerminateNotification =
    @"NSApplicationWillTerminateNotification";

NSApplication *NSApp;

@implementation NSResponder
@end

@implementation NSView
- (instancetype)initWithFrame:(NSRect)frame {
  if ((self = [super init]))
    _frame = frame;
  return self;
}
@end

@implementation NSWindow
@end

@implementation NSViewController
- (NSView *)view {
  if (!_view) {
    [self loadView];
    [self viewDidLoad];
  }
  return _view;
}
- (void)loadView {
  self.view = [NSView new];
}
- (void)viewDidLoad {
}
@end

@implementation NSApplication
+ (NSApplication *)sharedApplication {
  return NSApp = NSApp ?: [self new];
}

- (void)_post:(NSNotificationName)name delegateMethod:(SEL)method {
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  id delegate = _delegate;
  if ([delegate respondsToSelector:method])
    [center addObserver:delegate selector:method name:name object:self];
  [center postNotificationName:name object:self];
}

- (void)run {
  [self _post:NSApplicationWillFinishLaunchingNotification
      delegateMethod:@selector(applicationWillFinishLaunching:)];
  [self _post:NSApplicationDidFinishLaunchingNotification
      delegateMethod:@selector(applicationDidFinishLaunching:)];
  [self performSelector:@selector(terminate:) withObject:nil afterDelay:1];
  [NSRunLoop.mainRunLoop run];
}

- (void)terminate:(id)sender {
  [self _post:NSApplicationWillTerminateNotification
      delegateMethod:@selector(applicationWillTerminate:)];
  exit(0);
}
@end

int NSApplicationMain(__unused int argc, __unused const char *argv[]) {
  NS_VALID_UNTIL_END_OF_SCOPE id delegate =
      [NSClassFromString(@"AppDelegate") new];
  if (!delegate)
    fputs("AppKit: warning: nibs are not read, and no class is named "
          "AppDelegate\n",
          stderr);
  NSApplication.sharedApplication.delegate = delegate;
  NS_VALID_UNTIL_END_OF_SCOPE NSViewController *controller =
      [NSClassFromString(@"ViewController") new];
  (void)controller.view;
  [NSApp run];
  return 0;
}
