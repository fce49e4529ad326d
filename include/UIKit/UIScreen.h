#import <UIKit/UIDevice.h>
