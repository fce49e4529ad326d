// Children are swapped, bars and windows come and go, and the app's own state is kept.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: env OBJC_APP_SCRIPT='pinch 100 200 3; tap Swap; wait 0.05; tap Tabs; tap Deeper; back; tap Favorites; back; tap Float; tap 50 50; quit' %t \
// RUN:   | FileCheck %s --match-full-lines
#import "Inputs/App.h"

static UIBarButtonItem *item(NSString *title, id target) {
  return [[UIBarButtonItem alloc] initWithTitle:title style:0 target:target action:NSSelectorFromString(title.lowercaseString)];
}

@interface Child : UIViewController
@end
@implementation Child
+ (instancetype)named:(NSString *)title {
  Child *child = [self new];
  child.title = title;
  child.navigationItem.rightBarButtonItem = item(@"Deeper", child);
  return child;
}
- (void)viewDidAppear:(BOOL)animated {
  SHOW(@"%@ appeared, moving %d, tab bar hidden %d", self.title, self.movingToParentViewController, self.tabBarController.tabBar.hidden);
}
- (void)viewWillDisappear:(BOOL)animated {
  if (self.tabBarController.beingDismissed)
    SHOW(@"%@ dismissed", self.title);
}
- (void)deeper {
  Child *deep = [Child named:@"deep"];
  deep.hidesBottomBarWhenPushed = YES;
  [self showViewController:deep sender:nil];
}
@end

@interface Screen : UIViewController <UIScrollViewDelegate>
@property UIWindow *floating;
@end
@implementation Screen
- (void)viewDidLoad {
  self.navigationItem.rightBarButtonItems = @[ item(@"Swap", self), item(@"Tabs", self), item(@"Float", self) ];
  [self addChildViewController:[Child named:@"old"]];
  [self.view addSubview:self.childViewControllers[0].view];
  self.childViewControllers[0].view.frame = CGRectZero;
  UIScrollView *photo = [[UIScrollView alloc] initWithFrame:CGRectMake(0, 100, 200, 200)];
  [photo addSubview:[[UIView alloc] initWithFrame:photo.bounds]];
  photo.maximumZoomScale = 2;
  photo.delegate = self;
  [self.view addSubview:photo];
  UIApplication *app = UIApplication.sharedApplication;
  [app endBackgroundTask:[app beginBackgroundTaskWithExpirationHandler:^{ puts("ended"); }]];
  [app beginBackgroundTaskWithExpirationHandler:^{ puts("expired"); }];
}
// CHECK: old appeared, moving 1, tab bar hidden 0
- (UIView *)viewForZoomingInScrollView:(UIScrollView *)view { return view.subviews[0]; }
- (void)scrollViewDidEndZooming:(UIScrollView *)view withView:(UIView *)zoomed atScale:(CGFloat)scale {
  [view zoomToRect:CGRectMake(100, 100, 100, 100) animated:NO];
  SHOW(@"zoom %g %g %g", scale, view.contentSize.width, view.contentOffset.x); // CHECK-NEXT: zoom 2 400 200
}
- (void)swap {
  [self addChildViewController:[Child named:@"new"]];
  UIViewController *old = self.childViewControllers[0];
  [self transitionFromViewController:old toViewController:self.childViewControllers[1] duration:0 options:0 animations:nil
                          completion:^(BOOL finished) { SHOW(@"swapped %d", old.view.window == nil); }];
}
// CHECK-NEXT: new appeared, moving 1, tab bar hidden 0
// CHECK-NEXT: swapped 1
- (void)tabs {
  UITabBarController *tabs = [UITabBarController new];
  [tabs addChildViewController:[[UINavigationController alloc] initWithRootViewController:[Child named:@"first"]]];
  [tabs addChildViewController:[Child named:@"second"]];
  tabs.viewControllers[1].tabBarItem = [[UITabBarItem alloc] initWithTabBarSystemItem:UITabBarSystemItemFavorites tag:0];
  [self presentViewController:tabs animated:YES completion:nil];
}
// CHECK-NEXT: first appeared, moving 1, tab bar hidden 0
// CHECK-NEXT: deep appeared, moving 1, tab bar hidden 1
// CHECK-NEXT: first appeared, moving 0, tab bar hidden 0
// CHECK-NEXT: second appeared, moving 1, tab bar hidden 0
// CHECK-NEXT: second dismissed
- (void)float {
  _floating = [[UIWindow alloc] initWithFrame:CGRectMake(40, 40, 50, 50)];
  _floating.windowLevel = UIWindowLevelAlert;
  _floating.hidden = NO;
  [_floating addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(tapped:)]];
}
- (void)tapped:(UIGestureRecognizer *)tap { SHOW(@"floating at %g", [tap locationInView:nil].x); } // CHECK-NEXT: floating at 10
@end
// CHECK-NEXT: expired
