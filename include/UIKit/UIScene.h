#import <UIKit/UIDevice.h>
#import <UIKit/UIStoryboard.h>

NS_ASSUME_NONNULL_BEGIN

@class UIScene, UISceneSession, UIWindowScene;

typedef CGFloat UIWindowLevel;
UIKIT_EXTERN const UIWindowLevel UIWindowLevelNormal, UIWindowLevelStatusBar,
    UIWindowLevelAlert;
UIKIT_EXTERN NSNotificationName const UIWindowDidBecomeKeyNotification,
    UIWindowDidResignKeyNotification;

@interface UIWindow : UIView
@property(nonatomic) UIWindowLevel windowLevel;
@property(nonatomic, readonly) UIScreen *screen;
- (void)becomeKeyWindow;
- (void)resignKeyWindow;
- (instancetype)initWithWindowScene:(UIWindowScene *)scene;
@property(nonatomic, nullable, weak) UIWindowScene *windowScene;
@property(nonatomic, nullable) UIViewController *rootViewController;
@property(nonatomic, readonly, getter=isKeyWindow) BOOL keyWindow;
- (void)makeKeyWindow;
- (void)makeKeyAndVisible;
- (void)sendEvent:(UIEvent *)event;
@end

UIKIT_EXTERN NSNotificationName const UISceneWillConnectNotification,
    UISceneWillEnterForegroundNotification, UISceneDidActivateNotification,
    UISceneWillDeactivateNotification, UISceneDidEnterBackgroundNotification,
    UISceneDidDisconnectNotification;

typedef NSString *UISceneSessionRole NS_TYPED_ENUM;
UIKIT_EXTERN UISceneSessionRole const UIWindowSceneSessionRoleApplication;

@interface UISceneConfiguration : NSObject
+ (instancetype)configurationWithName:(nullable NSString *)name
                          sessionRole:(UISceneSessionRole)role;
/// Starts from the entry of that name in Info.plist, or from the first.
- (instancetype)initWithName:(nullable NSString *)name
                 sessionRole:(UISceneSessionRole)role;
@property(nonatomic, nullable, readonly) NSString *name;
@property(nonatomic, readonly) UISceneSessionRole role;
@property(nonatomic, nullable) Class delegateClass;
@property(nonatomic, nullable) UIStoryboard *storyboard;
@end

@interface UISceneSession : NSObject
@property(nonatomic, nullable, readonly, weak) UIScene *scene;
@property(nonatomic, readonly) UISceneSessionRole role;
@property(nonatomic, readonly) UISceneConfiguration *configuration;
@end

@interface UISceneConnectionOptions : NSObject
@end

@protocol UISceneDelegate <NSObject>
@optional
- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options;
- (void)sceneWillEnterForeground:(UIScene *)scene;
- (void)sceneDidBecomeActive:(UIScene *)scene;
- (void)sceneWillResignActive:(UIScene *)scene;
- (void)sceneDidEnterBackground:(UIScene *)scene;
- (void)sceneDidDisconnect:(UIScene *)scene;
@end

@protocol UIWindowSceneDelegate <UISceneDelegate>
@optional
@property(nonatomic, nullable) UIWindow *window;
@end

typedef NS_ENUM(NSInteger, UISceneActivationState) {
  UISceneActivationStateUnattached = -1,
  UISceneActivationStateForegroundActive,
  UISceneActivationStateForegroundInactive,
  UISceneActivationStateBackground,
};

@interface UIScene : UIResponder
@property(nonatomic, readonly) UISceneActivationState activationState;
@property(nonatomic, readonly) UISceneSession *session;
@property(nonatomic, nullable) id<UISceneDelegate> delegate;
@end

/// A space of points.
@protocol UICoordinateSpace <NSObject>
@property(nonatomic, readonly) CGRect bounds;
@end

@interface UIStatusBarManager : NSObject
@property(nonatomic, readonly) CGRect statusBarFrame;
@end

@interface UIWindowScene : UIScene
@property(nonatomic, readonly) id<UICoordinateSpace> coordinateSpace;
@property(nonatomic, nullable, readonly) UIStatusBarManager *statusBarManager;
@property(nonatomic, nullable, readonly) UIWindow *keyWindow;
@property(nonatomic, readonly) UIScreen *screen;
@property(nonatomic, readonly) NSArray<UIWindow *> *windows;
@end

NS_ASSUME_NONNULL_END
