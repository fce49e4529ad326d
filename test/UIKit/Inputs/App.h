// An app whose window holds one new `Screen`, in a navigation controller.
#import <UIKit/UIKit.h>

#define SHOW(...) puts([NSString stringWithFormat:__VA_ARGS__].UTF8String)

@interface Delegate : UIResponder <UIApplicationDelegate>
@property(nonatomic) UIWindow *window;
@end
@implementation Delegate
- (void)applicationDidFinishLaunching:(UIApplication *)application {
  self.window = [UIWindow new];
  self.window.rootViewController = [[UINavigationController alloc] initWithRootViewController:[NSClassFromString(@"Screen") new]];
  [self.window makeKeyAndVisible];
}
@end

int main(int argc, char *argv[]) { return UIApplicationMain(argc, argv, nil, @"Delegate"); }
