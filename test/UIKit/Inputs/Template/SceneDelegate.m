#import <UIKit/UIKit.h>

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(strong, nonatomic) UIWindow *window;
@end

@implementation SceneDelegate
- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
  printf("connected to %s\n", NSStringFromClass(self.window.rootViewController.class).UTF8String);
}
- (void)sceneWillEnterForeground:(UIScene *)scene { puts("foreground"); }
- (void)sceneDidBecomeActive:(UIScene *)scene { puts("active"); }
- (void)sceneWillResignActive:(UIScene *)scene { puts("resigned"); }
- (void)sceneDidEnterBackground:(UIScene *)scene { puts("background"); }
- (void)sceneDidDisconnect:(UIScene *)scene { puts("disconnected"); }
@end
