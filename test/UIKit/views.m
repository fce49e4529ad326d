// Views, controls and values, with no app running.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: %t | FileCheck %s --match-full-lines
#import <UIKit/UIKit.h>

#define SHOW(...) puts([NSString stringWithFormat:__VA_ARGS__].UTF8String)
static UIView *view(UIView *parent, NSInteger tag, CGRect frame) {
  UIView *made = [[UIView alloc] initWithFrame:frame];
  made.tag = tag;
  [parent addSubview:made];
  return made;
}
static NSString *tags(NSArray *views) { return [[views valueForKey:@"tag"] componentsJoinedByString:@" "]; }

@interface Grid : NSObject <UICollectionViewDataSource, UITableViewDataSource>
@property NSInteger rows;
@end
@implementation Grid
- (void)frame:(CADisplayLink *)link { SHOW(@"frame of %.3f", link.duration); [link invalidate]; _rows = 0; }
- (NSInteger)tableView:(UITableView *)table numberOfRowsInSection:(NSInteger)section { return _rows; }
- (UITableViewCell *)tableView:(UITableView *)table cellForRowAtIndexPath:(NSIndexPath *)path { return [UITableViewCell new]; }
- (void)fire:(UIControl *)sender { SHOW(@"fired by %@", sender.class); }
- (NSInteger)collectionView:(UICollectionView *)view numberOfItemsInSection:(NSInteger)section { return 100; }
- (UICollectionViewCell *)collectionView:(UICollectionView *)view cellForItemAtIndexPath:(NSIndexPath *)path {
  return [view dequeueReusableCellWithReuseIdentifier:@"cell" forIndexPath:path];
}
@end

// Apple has these in categories, so they are synthesized anew.
@interface Veil : UIView
@property(nonatomic) UIView *maskView;
@end
@implementation Veil
- (BOOL)isVeiled { return _maskView != nil; }
@end
@interface Tabs : UIViewController
@property(nonatomic) UITabBarController *tabBarController;
@end
@implementation Tabs
- (BOOL)hasTabs { return _tabBarController != nil; }
@end

static void appearance(void) {
  UIView.appearance.backgroundColor = UIColor.redColor;
  Veil.appearance.backgroundColor = UIColor.blueColor;
  [UIButton.appearance setTitleColor:UIColor.greenColor forState:UIControlStateNormal];
  [UITabBarItem.appearance setTitleTextAttributes:@{NSKernAttributeName : @2} forState:UIControlStateSelected];
  UIButton *button = [UIButton new];
  button.backgroundColor = UIColor.whiteColor;
  UIWindow *window = [UIWindow new];
  for (UIView *each in @[ [UIView new], [Veil new], button ]) {
    [window addSubview:each];
    printf("%s; ", each.backgroundColor.description.UTF8String + strlen("UIExtended"));
  }
  SHOW(@"%d %d %lu", button.currentTitleColor == UIColor.greenColor, Veil.appearance.backgroundColor == UIColor.blueColor,
       [[UITabBarItem new] titleTextAttributesForState:UIControlStateSelected].count);
}

int main(void) {
  UIView *root = view(nil, 0, CGRectMake(0, 0, 200, 200));
  UIView *a = view(root, 1, CGRectMake(10, 20, 100, 50)), *b = view(root, 2, CGRectMake(0, 0, 30, 30));
  UIView *c = view(root, 3, CGRectZero), *inner = view(a, 4, CGRectMake(5, 5, 10, 10));
  [root insertSubview:a atIndex:1];
  SHOW(@"%@", tags(root.subviews)); // CHECK: 2 1 3
  [root insertSubview:b aboveSubview:c];
  [root sendSubviewToBack:c];
  SHOW(@"%@, %@", tags(root.subviews), tags([root.layer.sublayers valueForKey:@"delegate"])); // CHECK-NEXT: 3 1 2, 3 1 2
  SHOW(@"%ld %ld %d", [root hitTest:CGPointMake(20, 28) withEvent:nil].tag, [a hitTest:CGPointMake(6, 6) withEvent:nil].tag,
       inner.nextResponder == a); // CHECK-NEXT: 2 4 1

  a.bounds = CGRectMake(5, 0, 100, 50);
  SHOW(@"%@", NSStringFromCGRect([inner convertRect:inner.bounds toView:root])); // CHECK-NEXT: {{[{][{]}}10, 25}, {10, 10}}
  a.transform = CGAffineTransformMakeScale(2, 2);
  SHOW(@"%g %g %g", a.frame.origin.x, a.frame.size.width, a.center.x); // CHECK-NEXT: -40 200 60
  b.autoresizingMask = UIViewAutoresizingFlexibleLeftMargin | UIViewAutoresizingFlexibleHeight;
  root.frame = CGRectMake(0, 0, 300, 220);
  SHOW(@"%g %g", b.frame.origin.x, [[b valueForKey:@"frame"] CGRectValue].size.height); // CHECK-NEXT: 100 50
  @try {
    [inner addSubview:root];
  } @catch (NSException *exception) {
    SHOW(@"%@", exception.reason); // CHECK-NEXT: Can't add self as subview
  }

  NSLayoutConstraint *constraint = [inner.topAnchor constraintEqualToAnchor:b.bottomAnchor constant:8];
  constraint.active = YES;
  SHOW(@"%d %g", root.constraints.firstObject == constraint, constraint.constant); // CHECK-NEXT: 1 8
  a.backgroundColor = UIColor.redColor;
  SHOW(@"%d %@", a.backgroundColor == UIColor.redColor, [UIColor colorWithHue:0.5 saturation:1 brightness:1 alpha:1]);
  // CHECK-NEXT: 1 UIExtendedSRGBColorSpace 0 1 1 1
  CATransform3D matrix = [NSValue valueWithCATransform3D:CATransform3DIdentity].CATransform3DValue;
  SHOW(@"%d %g", CATransform3DEqualToTransform(matrix, CATransform3DIdentity), matrix.m44); // CHECK-NEXT: 1 1
  const char gif[24] = "GIF89a\x20\x01\x10";
  SHOW(@"%@ %@", NSStringFromCGSize([UIImage imageWithData:[NSData dataWithBytes:gif length:24]].size), [UIImage imageNamed:@"none"]);
  // CHECK-NEXT: {288, 16} (null)

  Grid *grid = [Grid new];
  UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
  [button setTitle:@"On" forState:UIControlStateSelected];
  [button addTarget:grid action:@selector(fire:) forControlEvents:UIControlEventTouchDown | UIControlEventTouchUpInside];
  [button removeTarget:nil action:NULL forControlEvents:UIControlEventTouchDown];
  [button sendActionsForControlEvents:UIControlEventTouchDown];
  [button sendActionsForControlEvents:UIControlEventTouchUpInside]; // CHECK-NEXT: fired by UIButton
  button.selected = YES;
  SHOW(@"%@", button.titleLabel.text); // CHECK-NEXT: On
  UITextField *field = [UITextField new];
  field.placeholder = @"Name";
  SHOW(@"%@", [field valueForKeyPath:@"_placeholderLabel.text"]); // CHECK-NEXT: Name

  UICollectionView *collection = [[UICollectionView alloc] initWithFrame:CGRectMake(0, 0, 200, 100)
                                                    collectionViewLayout:[UICollectionViewFlowLayout new]];
  [collection registerClass:UICollectionViewCell.class forCellWithReuseIdentifier:@"cell"];
  collection.dataSource = grid;
  [collection layoutIfNeeded];
  NSSet *first = [NSSet setWithArray:collection.visibleCells];
  SHOW(@"%lu %@ %g", first.count, NSStringFromCGPoint(collection.visibleCells[4].frame.origin), collection.contentSize.height);
  // CHECK-NEXT: 6 {75, 60} 2030
  collection.contentOffset = CGPointMake(0, 600);
  [collection layoutIfNeeded];
  SHOW(@"%d %ld", [first isEqual:[NSSet setWithArray:collection.visibleCells]], [collection indexPathForCell:collection.visibleCells[0]].item);
  // CHECK-NEXT: 1 30

  UITableView *table = [[UITableView alloc] initWithFrame:CGRectMake(0, 0, 200, 400)];
  table.dataSource = grid;
  grid.rows = 3;
  [table selectRowAtIndexPath:[NSIndexPath indexPathForRow:2 inSection:0] animated:NO scrollPosition:UITableViewScrollPositionNone];
  NSArray *top = @[ [NSIndexPath indexPathForRow:0 inSection:0] ];
  grid.rows++;
  [table insertRowsAtIndexPaths:top withRowAnimation:UITableViewRowAnimationFade];
  SHOW(@"%lu %ld", table.visibleCells.count, table.indexPathForSelectedRow.row); // CHECK-NEXT: 4 3
  @try {
    [table deleteRowsAtIndexPaths:top withRowAnimation:UITableViewRowAnimationFade];
  } @catch (NSException *exception) {
    SHOW(@"%@", exception.reason); // CHECK-NEXT: Invalid update: {{.*}} leaves 3, but the data source has 4.
  }

  [[CADisplayLink displayLinkWithTarget:grid selector:@selector(frame:)] addToRunLoop:NSRunLoop.mainRunLoop forMode:NSDefaultRunLoopMode];
  while (grid.rows)
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.01, false); // CHECK-NEXT: frame of 0.017
  __block BOOL done = NO;
  [UIView animateWithDuration:0.01 animations:^{ c.alpha = 0.5; } completion:^(BOOL finished) { done = finished; }];
  SHOW(@"%g %d", c.alpha, done); // CHECK-NEXT: 0.5 0
  while (!done)
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.01, false);
  [a setContentHuggingPriority:999 forAxis:UILayoutConstraintAxisVertical];
  UIPasteboard.generalPasteboard.string = @"copied";
  SHOW(@"%g %g %@", [a contentHuggingPriorityForAxis:UILayoutConstraintAxisVertical], [a contentHuggingPriorityForAxis:UILayoutConstraintAxisHorizontal],
       UIPasteboard.generalPasteboard.string); // CHECK-NEXT: 999 250 copied
  appearance(); // CHECK-NEXT: SRGBColorSpace 1 0 0 1; SRGBColorSpace 0 0 1 1; GrayColorSpace 1 1; 1 1 1
}
