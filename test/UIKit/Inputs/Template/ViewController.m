#import <UIKit/UIKit.h>

@interface ViewController : UIViewController
@property(weak, nonatomic) IBOutlet UILabel *label;
@property(weak, nonatomic) IBOutlet NSLayoutConstraint *margin;
@end

@implementation ViewController
- (void)viewDidLoad {
  [super viewDidLoad];
  printf("loaded with %s, constraint %g\n", self.label.text.UTF8String, self.margin.constant);
}
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  printf("touched at %s\n", NSStringFromCGPoint([touches.anyObject locationInView:self.view]).UTF8String);
}
- (IBAction)greet:(id)sender { self.label.text = @"Greeted"; }
- (void)prepareForSegue:(UIStoryboardSegue *)segue sender:(id)sender {
  printf("segue %s to %s\n", segue.identifier.UTF8String, NSStringFromClass([segue.destinationViewController class]).UTF8String);
}
@end
