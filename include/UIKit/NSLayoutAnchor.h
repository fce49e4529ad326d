#import <UIKit/NSLayoutConstraint.h>
