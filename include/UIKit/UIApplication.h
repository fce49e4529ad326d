#import <UIKit/UIScene.h>

NS_ASSUME_NONNULL_BEGIN

@class UIApplication;

typedef NS_ENUM(NSInteger, UIApplicationState) {
  UIApplicationStateActive,
  UIApplicationStateInactive,
  UIApplicationStateBackground,
};
typedef NSString *UIApplicationLaunchOptionsKey NS_TYPED_ENUM;
typedef NSString *UIApplicationOpenURLOptionsKey NS_TYPED_ENUM;
UIKIT_EXTERN NSNotificationName const
    UIApplicationDidFinishLaunchingNotification,
    UIApplicationWillEnterForegroundNotification,
    UIApplicationDidBecomeActiveNotification,
    UIApplicationWillResignActiveNotification,
    UIApplicationDidEnterBackgroundNotification,
    UIApplicationDidReceiveMemoryWarningNotification,
    UIApplicationWillTerminateNotification;

UIKIT_EXTERN UIApplicationLaunchOptionsKey const
    UIApplicationLaunchOptionsURLKey,
    UIApplicationLaunchOptionsRemoteNotificationKey;
typedef NSUInteger UIBackgroundTaskIdentifier;
UIKIT_EXTERN const UIBackgroundTaskIdentifier UIBackgroundTaskInvalid;

@protocol UIApplicationDelegate <NSObject>
@optional
@property(nonatomic, nullable) UIWindow *window;
- (BOOL)application:(UIApplication *)application
    willFinishLaunchingWithOptions:
        (nullable NSDictionary<UIApplicationLaunchOptionsKey, id> *)options;
- (BOOL)application:(UIApplication *)application
    didFinishLaunchingWithOptions:
        (nullable NSDictionary<UIApplicationLaunchOptionsKey, id> *)options;
- (void)applicationDidFinishLaunching:(UIApplication *)application;
- (void)applicationWillEnterForeground:(UIApplication *)application;
- (void)applicationDidBecomeActive:(UIApplication *)application;
- (void)applicationWillResignActive:(UIApplication *)application;
- (void)applicationDidEnterBackground:(UIApplication *)application;
- (void)applicationDidReceiveMemoryWarning:(UIApplication *)application;
- (void)applicationWillTerminate:(UIApplication *)application;
- (UISceneConfiguration *)application:(UIApplication *)application
    configurationForConnectingSceneSession:(UISceneSession *)session
                                   options:(UISceneConnectionOptions *)options;
- (void)application:(UIApplication *)application
    didDiscardSceneSessions:(NSSet<UISceneSession *> *)sessions;
@end

@interface UIApplication : UIResponder
@property(class, nonatomic, readonly) UIApplication *sharedApplication;
@property(nonatomic, nullable, weak) id<UIApplicationDelegate> delegate;
@property(nonatomic, readonly) UIApplicationState applicationState;
@property(nonatomic, nullable, readonly) UIWindow *keyWindow;
@property(nonatomic, readonly) NSArray<__kindof UIWindow *> *windows;
@property(nonatomic, readonly) NSSet<UIScene *> *connectedScenes;
@property(nonatomic, readonly) CGRect statusBarFrame;
@property(nonatomic, readonly) UIInterfaceOrientation statusBarOrientation;
@property(nonatomic) UIStatusBarStyle statusBarStyle;
@property(nonatomic, getter=isStatusBarHidden) BOOL statusBarHidden;
@property(nonatomic, getter=isIdleTimerDisabled) BOOL idleTimerDisabled;
@property(nonatomic, getter=isNetworkActivityIndicatorVisible)
    BOOL networkActivityIndicatorVisible;
@property(nonatomic) NSInteger applicationIconBadgeNumber;

/// No other app is installed, so these fail.
- (BOOL)canOpenURL:(NSURL *)url;
- (BOOL)openURL:(NSURL *)url;
- (void)openURL:(NSURL *)url
              options:(NSDictionary<NSString *, id> *)options
    completionHandler:(nullable void (^)(BOOL success))completion;

/// The time is up when the app terminates.
- (UIBackgroundTaskIdentifier)beginBackgroundTaskWithExpirationHandler:
    (nullable void (^)(void))handler;
- (UIBackgroundTaskIdentifier)
    beginBackgroundTaskWithName:(nullable NSString *)name
              expirationHandler:(nullable void (^)(void))handler;
- (void)endBackgroundTask:(UIBackgroundTaskIdentifier)identifier;

- (void)sendEvent:(UIEvent *)event;
- (BOOL)sendAction:(SEL)action
                to:(nullable id)target
              from:(nullable id)sender
          forEvent:(nullable UIEvent *)event;
@end

/// Launches the app, carries out the script in OBJC_APP_SCRIPT, and exits.
UIKIT_EXTERN int UIApplicationMain(int argc, char *_Nullable argv[_Nonnull],
                                   NSString *_Nullable principalClassName,
                                   NSString *_Nullable delegateClassName);

NS_ASSUME_NONNULL_END
