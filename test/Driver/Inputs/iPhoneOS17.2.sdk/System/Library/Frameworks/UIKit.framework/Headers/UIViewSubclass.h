#import <UIKit/UIView.h>
@interface UIView (Subclass)
- (void)reset;
@end
