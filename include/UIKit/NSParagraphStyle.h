#import <UIKit/NSText.h>
