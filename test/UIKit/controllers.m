// Controllers appear, go and are freed in UIKit's order, as a script drives them.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: env OBJC_APP_SCRIPT='tap Push; back; tap Cover; back; tap Ask; type a b; tap OK; tap 5 300; tap Second; quit' %t \
// RUN:   | FileCheck %s --match-full-lines
// RUN: printf 'tap Nothing\n' | env OBJC_APP_SCRIPT=- not %t 2>&1 | grep 'error: tap Nothing: nothing on the screen has that title'
// RUN: env OBJC_APP_SCRIPT='wait soon' not %t 2>&1 | grep 'error: wait soon: that is no command'
#import <UIKit/UIKit.h>

@interface Page : UIViewController
@end
static Page *page(NSString *title) {
  Page *made = [Page new];
  made.title = title;
  return made;
}

@implementation Page
- (void)say:(const char *)what { printf("%s %s\n", self.title.UTF8String, what); }
- (void)viewDidLoad {
  [self say:"load"];
  for (NSString *title in @[ @"Push", @"Cover", @"Ask" ]) {
    UIButton *button = [UIButton new];
    [button setTitle:title forState:UIControlStateNormal];
    // With no target, the action goes up the responder chain.
    [button addTarget:nil action:NSSelectorFromString(title.lowercaseString) forControlEvents:UIControlEventTouchUpInside];
    [self.view addSubview:button];
  }
  [self.view addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(tapped:)]];
}
- (void)viewWillAppear:(BOOL)animated { [self say:"will appear"]; }
- (void)viewDidAppear:(BOOL)animated { [self say:"did appear"]; }
- (void)viewWillDisappear:(BOOL)animated { [self say:"will disappear"]; }
- (void)viewDidDisappear:(BOOL)animated { [self say:"did disappear"]; }
- (void)dealloc { [self say:"dealloc"]; }
- (void)push { [self.navigationController pushViewController:page(@"Pushed") animated:YES]; }
- (void)cover {
  Page *cover = page(@"Modal");
  cover.modalPresentationStyle = UIModalPresentationFullScreen;
  [self presentViewController:cover animated:YES completion:^{ puts("presented"); }];
}
- (void)ask {
  UIAlertController *alert = [UIAlertController alertControllerWithTitle:@"Name?" message:nil preferredStyle:UIAlertControllerStyleAlert];
  [alert addTextFieldWithConfigurationHandler:nil];
  UITextField *field = alert.textFields[0];
  [alert addAction:[UIAlertAction actionWithTitle:@"OK" style:UIAlertActionStyleDefault handler:^(UIAlertAction *action) {
    printf("answer %s\n", field.text.UTF8String);
  }]];
  [self presentViewController:alert animated:YES completion:nil];
}
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event { [self say:"touched"]; }
- (void)tapped:(UIGestureRecognizer *)tap {
  UIEdgeInsets insets = self.view.safeAreaInsets;
  printf("tap at %g, insets %g %g\n", [tap locationInView:self.view].y, insets.top, insets.bottom);
}
@end

@interface Delegate : UIResponder <UIApplicationDelegate>
@property(nonatomic) UIWindow *window;
@end
@implementation Delegate
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
  UITabBarController *tabs = [UITabBarController new];
  tabs.viewControllers = @[ [[UINavigationController alloc] initWithRootViewController:page(@"First")], page(@"Second") ];
  self.window = [[UIWindow alloc] initWithFrame:UIScreen.mainScreen.bounds];
  self.window.rootViewController = tabs;
  [self.window makeKeyAndVisible];
  return YES;
}
- (void)applicationDidBecomeActive:(UIApplication *)application { puts("active"); }
- (void)applicationDidEnterBackground:(UIApplication *)application { puts("background"); }
- (void)applicationWillTerminate:(UIApplication *)application { puts("terminate"); }
@end

int main(int argc, char *argv[]) { return UIApplicationMain(argc, argv, nil, @"Delegate"); }

// CHECK: First load
// CHECK-NEXT: First will appear
// CHECK-NEXT: active
// CHECK-NEXT: First did appear
// CHECK-NEXT: Pushed load
// CHECK-NEXT: First will disappear
// CHECK-NEXT: Pushed will appear
// CHECK-NEXT: First did disappear
// CHECK-NEXT: Pushed did appear
// CHECK-NEXT: Pushed will disappear
// CHECK-NEXT: First will appear
// CHECK-NEXT: Pushed did disappear
// CHECK-NEXT: First did appear
// CHECK-NEXT: Pushed dealloc
// CHECK-NEXT: Modal load
// CHECK-NEXT: First will disappear
// CHECK-NEXT: Modal will appear
// CHECK-NEXT: First did disappear
// CHECK-NEXT: Modal did appear
// CHECK-NEXT: presented
// CHECK-NEXT: Modal will disappear
// CHECK-NEXT: First will appear
// CHECK-NEXT: Modal did disappear
// CHECK-NEXT: First did appear
// CHECK-NEXT: Modal dealloc
// CHECK-NEXT: answer a b
// CHECK-NEXT: First touched
// CHECK-NEXT: tap at 300, insets 64 49
// CHECK-NEXT: Second load
// CHECK-NEXT: Second will appear
// CHECK-NEXT: First will disappear
// CHECK-NEXT: First did disappear
// CHECK-NEXT: Second did appear
// CHECK-NEXT: background
// CHECK-NEXT: terminate
