#import <UIKit/UIKit.h>

@interface ViewController : UIViewController
@end

@implementation ViewController
- (void)viewDidLoad {
    [super viewDidLoad];
    NSLog(@"loaded a %@", self.view.class);
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    for (UIResponder *next = self.view; next; next = next.nextResponder)
        NSLog(@"chain: %@", next.class);
}
@end

int main(int argc, char *argv[]) {
    return UIApplicationMain(argc, argv, nil, nil);
}
