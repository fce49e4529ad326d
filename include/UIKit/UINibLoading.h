#import <UIKit/UIStoryboard.h>
