#import <UIKit/UIAlertView.h>
