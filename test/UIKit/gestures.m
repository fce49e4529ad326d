// Recognisers compete for a script's touches, and views get what is left.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: env OBJC_APP_SCRIPT='tap 50 150; double-tap 50 150; press 50 150 0.05; drag 50 250 90 280; swipe left; swipe up; \
// RUN:   pinch 200 450 2; rotate 200 450 90; tap Button; tap 150 150; drag 250 150 250 400; drag 300 600 60 600; shake; \
// RUN:   tap Push; drag 5 300 300 300; quit' %t | FileCheck %s --match-full-lines
#import "Inputs/App.h"
#import <UIKit/UIGestureRecognizerSubclass.h>

@interface Pad : UIView
@end
@implementation Pad
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event { puts("began"); }
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event { puts("ended"); }
- (void)touchesCancelled:(NSSet *)touches withEvent:(UIEvent *)event { puts("cancelled"); }
@end

@interface Screen : UIViewController <UIGestureRecognizerDelegate, UIScrollViewDelegate>
@end
@implementation Screen
- (id)add:(Class)cls at:(CGRect)frame {
  [self.view addSubview:[[cls alloc] initWithFrame:frame]];
  return self.view.subviews.lastObject;
}
- (id)recognize:(Class)cls named:(NSString *)name in:(UIView *)view {
  UIGestureRecognizer *recognizer = [[cls alloc] initWithTarget:self action:@selector(saw:)];
  recognizer.name = name;
  [view addGestureRecognizer:recognizer];
  return recognizer;
}

- (void)viewDidLoad {
  Pad *pad = [self add:Pad.class at:CGRectMake(0, 100, 100, 100)];
  UITapGestureRecognizer *twice = [self recognize:UITapGestureRecognizer.class named:@"double" in:pad];
  twice.numberOfTapsRequired = 2;
  [[self recognize:UITapGestureRecognizer.class named:@"single" in:pad] requireGestureRecognizerToFail:twice];
  [[self recognize:UILongPressGestureRecognizer.class named:@"press" in:pad] setMinimumPressDuration:0.02];
  [self recognize:UIPanGestureRecognizer.class named:@"pan" in:[self add:Pad.class at:CGRectMake(0, 200, 100, 100)]];
  UISwipeGestureRecognizer *swipe = [self recognize:UISwipeGestureRecognizer.class named:@"swipe" in:[self add:Pad.class at:CGRectMake(150, 300, 60, 60)]];
  swipe.direction = UISwipeGestureRecognizerDirectionLeft;
  swipe.delaysTouchesBegan = YES;
  UIView *photo = [self add:UIView.class at:CGRectMake(100, 400, 200, 100)];
  [self recognize:UIPinchGestureRecognizer.class named:@"pinch" in:photo];
  [self recognize:UIRotationGestureRecognizer.class named:@"rotation" in:photo];

  [[self recognize:UITapGestureRecognizer.class named:@"background" in:self.view] setDelegate:self];
  UIButton *button = [self add:UIButton.class at:CGRectMake(200, 100, 100, 100)];
  [button setTitle:@"Button" forState:UIControlStateNormal];
  for (UIControl *control in @[ button, [self add:UIControl.class at:CGRectMake(100, 100, 100, 100)] ]) {
    [control addTarget:self action:@selector(inside) forControlEvents:UIControlEventTouchUpInside];
    [control addTarget:self action:@selector(outside) forControlEvents:UIControlEventTouchUpOutside];
    [control addTarget:self action:@selector(cancel) forControlEvents:UIControlEventTouchCancel];
  }
  UIScrollView *pages = [self add:UIScrollView.class at:CGRectMake(0, 550, 375, 100)];
  pages.contentSize = CGSizeMake(1000, 100);
  pages.pagingEnabled = YES;
  pages.delegate = self;
  self.navigationItem.rightBarButtonItem = [[UIBarButtonItem alloc] initWithTitle:@"Push" style:0 target:self action:@selector(push)];
}

- (void)saw:(id)sender {
  UIGestureRecognizer *recognizer = sender;
  if (recognizer.state == UIGestureRecognizerStateChanged)
    return;
  printf("%s %ld", recognizer.name.UTF8String, recognizer.state);
  if (recognizer.state == UIGestureRecognizerStateEnded && [recognizer.name isEqual:@"pan"])
    printf(" by %g at %.0f", [sender translationInView:self.view].x, [sender velocityInView:self.view].y);
  if (recognizer.state == UIGestureRecognizerStateEnded && recognizer.numberOfTouches == 2)
    printf(" to %.2f", [[sender valueForKey:[recognizer.name isEqual:@"pinch"] ? @"scale" : @"rotation"] doubleValue]);
  puts("");
}
- (BOOL)gestureRecognizer:(UIGestureRecognizer *)recognizer shouldReceiveTouch:(UITouch *)touch { return ![touch.view isKindOfClass:Pad.class]; }
- (void)inside { puts("inside"); }
- (void)outside { puts("outside"); }
- (void)cancel { puts("control cancelled"); }
- (void)push { [self.navigationController pushViewController:[UIViewController new] animated:YES]; }
- (void)viewDidAppear:(BOOL)animated { puts("appeared"); }
- (void)scrollViewWillBeginDragging:(UIScrollView *)view {
  CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(NULL, kCFRunLoopEntry | kCFRunLoopExit, true, 0, ^(CFRunLoopObserverRef _, CFRunLoopActivity activity) {
    SHOW(@"%s %@", activity == kCFRunLoopEntry ? "enter" : "exit", NSRunLoop.currentRunLoop.currentMode);
  });
  CFRunLoopAddObserver(CFRunLoopGetMain(), observer, kCFRunLoopCommonModes);
  CFRelease(observer);
}
- (void)scrollViewDidEndDecelerating:(UIScrollView *)view { SHOW(@"page at %g", view.contentOffset.x); }
- (void)motionEnded:(UIEventSubtype)motion withEvent:(UIEvent *)event { SHOW(@"shaken %d", motion == UIEventSubtypeMotionShake); }
- (BOOL)canBecomeFirstResponder { return YES; }
- (void)viewWillAppear:(BOOL)animated { [self becomeFirstResponder]; }
@end

// CHECK: appeared
// The single tap waits for the double one to fail.
// CHECK-NEXT: began
// CHECK-NEXT: single 3
// CHECK-NEXT: cancelled
// CHECK-NEXT: began
// CHECK-NEXT: began
// CHECK-NEXT: double 3
// CHECK-NEXT: cancelled
// CHECK-NEXT: cancelled
// CHECK-NEXT: began
// CHECK-NEXT: press 1
// CHECK-NEXT: cancelled
// CHECK-NEXT: press 3
// CHECK-NEXT: began
// CHECK-NEXT: pan 1
// CHECK-NEXT: cancelled
// CHECK-NEXT: pan 3 by 40 at 180
// A swipe that delays its touches keeps them, unless it fails.
// CHECK-NEXT: swipe 3
// CHECK-NEXT: began
// CHECK-NEXT: ended
// CHECK-NEXT: pinch 1
// CHECK-NEXT: pinch 3 to 2.00
// CHECK-NEXT: rotation 1
// CHECK-NEXT: rotation 3 to 1.57
// A button wins over an ancestor's tap, and a plain control does not.
// CHECK-NEXT: inside
// CHECK-NEXT: background 3
// CHECK-NEXT: control cancelled
// CHECK-NEXT: outside
// The run loop leaves its default mode while a finger scrolls.
// CHECK-NEXT: exit kCFRunLoopDefaultMode
// CHECK-NEXT: enter UITrackingRunLoopMode
// CHECK-NEXT: page at 375
// CHECK-NEXT: exit UITrackingRunLoopMode
// CHECK-NEXT: enter kCFRunLoopDefaultMode
// CHECK-NEXT: shaken 1
// CHECK-NEXT: appeared
