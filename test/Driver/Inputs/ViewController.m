#import <UIKit/UIKit.h>

@interface ViewController : UIViewController
@property (nonatomic, weak) UIView *banner;
@end

@implementation ViewController
- (void)viewDidLoad {
  [super viewDidLoad];
  self.title = @"Home";
  self.view.contentMode = UIViewContentModeCenter;
  __weak typeof(self) weakSelf = self;
  dispatch_async(dispatch_get_main_queue(), ^{
    weakSelf.banner.hidden = YES;
  });
  if (@available(iOS 13.0, *))
    [self viewIsAppearing:NO];
}
@end
