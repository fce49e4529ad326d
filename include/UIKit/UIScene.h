#import <UIKit/UIDevice.h>
#import <UIKit/UIStoryboard.h>

NS_ASSUME_NONNULL_BEGIN

@class UIScene, UISceneSession, UIWindowScene;

@interface UIWindow : UIView
- (instancetype)initWithWindowScene:(UIWindowScene *)scene;
@property(nonatomic, nullable, weak) UIWindowScene *windowScene;
@property(nonatomic, nullable) UIViewController *rootViewController;
@property(nonatomic, readonly, getter=isKeyWindow) BOOL keyWindow;
- (void)makeKeyWindow;
- (void)makeKeyAndVisible;
- (void)sendEvent:(UIEvent *)event;
@end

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

@interface UIScene : UIResponder
@property(nonatomic, readonly) UISceneSession *session;
@property(nonatomic, nullable) id<UISceneDelegate> delegate;
@end

@interface UIWindowScene : UIScene
@property(nonatomic, readonly) UIScreen *screen;
@property(nonatomic, readonly) NSArray<UIWindow *> *windows;
@end

NS_ASSUME_NONNULL_END
